import { applyChanges, asData, type Data } from "../shared/data.ts";
import { nextDelta, withDelta } from "../shared/delta.ts";
import { childrenOf, COLLECTIONS, EMBEDDED, isWorldType, type Source } from "../shared/documents.ts";
import type { Operation, World } from "../shared/protocol.ts";

/** The world's lists of documents, and the changes that were accepted for them. */

export type Change = { operation: Operation } | { key: string; value: unknown };

const positions = new WeakMap<Source[], Map<unknown, number>>();

/** Tests edit the lists directly, so an index that no longer fits its list is built again. */
function indexOf(list: Source[], id: unknown): Map<unknown, number> {
  const known = positions.get(list);
  const at = known?.get(id);
  if (known?.size === list.length && (at === undefined || list[at]?._id === id)) return known;
  const built = new Map<unknown, number>(list.map(({ _id }, position) => [_id, position]));
  positions.set(list, built);
  return built;
}

export const lookUp = (list: Source[], id: unknown): Source | undefined => list[indexOf(list, id).get(id) ?? -1];

export function find(list: Source[], type: string, id: unknown): Source {
  const source = lookUp(list, id);
  if (!source) throw new Error(`${type} "${String(id)}" does not exist!`);
  return source;
}

function tokenAt(world: World, { scene, id }: NonNullable<Operation["token"]>) {
  const token = find(childrenOf("Scene", find(world.scenes, "Scene", scene)), "Token", id);
  return { token, base: find(world.actors, "Actor", token.actorId) };
}

export function locate(world: World, { type, parent, token: place }: Operation): { list: Source[]; holder?: Source } {
  if (place) {
    const { token, base } = tokenAt(world, place);
    const actor = withDelta(base, asData(token.delta));
    return type === "Actor" ? { list: [actor] } : { list: childrenOf("Actor", actor), holder: actor };
  }
  if (!parent && isWorldType(type)) return { list: world[COLLECTIONS[type]] };
  if (!parent || EMBEDDED[parent.type]?.type !== type) throw new Error(`A ${type} cannot be stored there`);
  const holder = find(world[COLLECTIONS[parent.type]], parent.type, parent.id);
  return { list: childrenOf(parent.type, holder), holder };
}

function put(list: Source[], source: Source): void {
  const index = indexOf(list, source._id);
  const position = index.get(source._id) ?? list.length;
  list[position] = source;
  index.set(source._id, position);
}

function remove(list: Source[], entries: Data[]): void {
  const doomed = new Set(entries.map(({ _id }) => _id));
  let kept = 0;
  for (const source of list) if (!doomed.has(source._id)) list[kept++] = source;
  list.length = kept;
  positions.delete(list);
}

export function store(world: World, change: Change): void {
  if ("key" in change) {
    world.settings[change.key] = change.value;
    return;
  }
  const { action, type, entries, token: place } = change.operation;
  if (place) {
    const { token, base } = tokenAt(world, place);
    token.delta = nextDelta(base, token, change.operation);
    return;
  }
  const { list } = locate(world, change.operation);
  if (action === "delete") return remove(list, entries);
  for (const entry of entries) {
    if (action === "create") put(list, entry as Source);
    else applyChanges(find(list, type, entry._id), entry);
  }
}
