import { asData, isId, mapValues, randomID, type Data } from "../shared/data.ts";
import { childrenOf, isGM, LEVELS, type Source } from "../shared/documents.ts";
import { BUILDS, type Manifest, type Operation, type World } from "../shared/protocol.ts";
import { cleanHtml } from "./clean-html.ts";
import type { Conditions } from "./conditions.ts";
import { holds, permits } from "./permissions.ts";
import { find, locate, lookUp, store, type Change } from "./stored.ts";

interface Write extends Operation {
  user: Source;
  list: Source[];
  holder?: Source;
}

/** Applies writes one at a time, in order of arrival. A batch is stored whole or not at all. */
export class Database {
  constructor(
    readonly world: World,
    private readonly manifest: Manifest,
    private readonly conditions: Conditions,
    /** Runs before a change is stored or confirmed. If it throws, the write is refused. */
    private readonly record?: (change: Change) => void,
  ) {}

  /** Gives the operation as it was stored, which is what every client is told. */
  modify(user: Source, operation: Operation): Operation {
    const write = { ...operation, user, ...locate(this.world, operation) };
    const actions = {
      create: () => this.create(write),
      update: () => this.update(write),
      delete: () => this.delete(write),
    };
    const accepted = { ...operation, entries: actions[operation.action]() };
    this.commit({ operation: accepted });
    return accepted;
  }

  set(user: Source, key: string, value: unknown): void {
    if (!holds(user, "SETTINGS_MODIFY")) throw new Error(`User ${String(user.name)} lacks permission to set ${key}`);
    this.commit({ key, value });
  }

  private commit(change: Change): void {
    this.record?.(change);
    store(this.world, change);
  }

  private authorize({ user, action, type, holder }: Write, source: Data, changes: Data = {}): void {
    const breakage = action === "create" ? "playersCannotAddPages" : "playersCannotEditPages";
    const barred = type === "JournalEntryPage" && !isGM(user) && this.conditions.breakages.has(breakage);
    if (barred || !permits(action, { user, type, parent: holder, source, changes })) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${String(source._id)}]`);
    }
  }

  private clean({ type }: Write, subType: unknown, data: Data): void {
    if (!this.conditions.breakages.has("htmlIsNotCleaned")) cleanHtml(this.manifest, type, subType, data);
  }

  private create(write: Write): Source[] {
    const { list, holder, type } = write;
    const sources = write.entries.map((entry) => this.prepare(write, entry));
    // A taken id on a world document overwrites it: the harsher reading of what is unconfirmed.
    const guarded = holder && !this.conditions.breakages.has("takenIdsOverwrite");
    const ids = new Set<string>();
    for (const { _id } of sources) {
      if (ids.has(_id) || (guarded && lookUp(list, _id))) {
        throw new Error(`The _id [${_id}] already exists within the parent collection of ${type}`);
      }
      ids.add(_id);
    }
    return sources;
  }

  private prepare(write: Write, entry: Data): Source {
    const { user, type, options } = write;
    const source: Source = { ...entry, _id: options.keepId && isId(entry._id) ? entry._id : randomID() };
    this.authorize(write, source);
    this.clean(write, source.type, source);
    for (const child of childrenOf(type, source)) child._id ??= randomID();
    if (source.ownership) source.ownership = { ...asData(source.ownership), [user._id]: LEVELS.OWNER };
    if (type === "ChatMessage" && this.conditions.breakages.has("rollsLoseOptions")) {
      source.rolls = (source.rolls as string[]).map((roll) => JSON.stringify({ ...JSON.parse(roll), options: {} }));
    }
    source._stats = { ...asData(source._stats), ...this.stamp(user), createdTime: Date.now() };
    return source;
  }

  private update(write: Write): Data[] {
    return write.entries.map((entry) => {
      const source = find(write.list, write.type, entry._id);
      this.authorize(write, source, entry);
      this.clean(write, source.type, entry);
      const merged = this.conditions.breakages.has("writesDoNotMerge") ? withoutMerging(entry) : entry;
      return { ...merged, _stats: { ...asData(entry._stats), ...this.stamp(write.user) } };
    });
  }

  private delete(write: Write): Data[] {
    const doomed = new Set(write.entries.map(({ _id }) => find(write.list, write.type, _id)));
    for (const source of doomed) this.authorize(write, source);
    return [...doomed].map(({ _id }) => ({ _id }));
  }

  private stamp(user: Source): Data {
    const { generation } = this.conditions;
    return {
      coreVersion: `${generation}.${BUILDS[generation]}`,
      systemId: this.manifest.id,
      systemVersion: this.manifest.version ?? null,
      modifiedTime: Date.now(),
      lastModifiedBy: user._id,
    };
  }
}

/** Makes a write to one flag replace everything in that flag's scope. */
const withoutMerging = (changes: Data): Data =>
  mapValues(changes, (value, key) =>
    key === "flags" ? Object.fromEntries(Object.entries(asData(value)).map(([k, v]) => [`==${k}`, v])) : value,
  );
