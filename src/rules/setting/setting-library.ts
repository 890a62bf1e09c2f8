import * as v from "valibot";
import { nameKey } from "../common/names.ts";
import { Refusal, Versions, type Origin, type Procedure } from "../log/index.ts";
import { moduleSchema, type SettingModule } from "./model.ts";
import { revised, revisionSchema } from "./revision.ts";

/** The table's settings are a log, so that any player can choose or paste one with no GM online. */

const id = v.pipe(v.string(), v.nonEmpty());
const settingSchema = v.object({ id, version: v.pipe(v.number(), v.integer()), module: moduleSchema });
const inventedSchema = v.object({
  /** The setting it was invented in; null with none chosen. */
  setting: v.nullable(id),
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(200)),
  polarity: v.picklist(["positive", "negative"]),
});

const moveSchema = v.variant("type", [
  /** Shelves a setting, over any text it had before, and plays in it unless it is put `aside`. */
  v.object({ type: v.literal("put"), setting: settingSchema, aside: v.optional(v.boolean()) }),
  /** The same, by its changes from the text that the move `from` put. */
  v.object({
    type: v.literal("revise"),
    id,
    version: settingSchema.entries.version,
    from: id,
    revision: revisionSchema,
    aside: v.optional(v.boolean()),
  }),
  /** Whether a faction was set aside by a change of setting, and so returns with its own. */
  v.object({ type: v.literal("park"), faction: id, isParked: v.boolean() }),
  /** Plays in a setting from the shelf, or in none. */
  v.object({ type: v.literal("choose"), setting: v.nullable(id) }),
  /** Takes a setting off the shelf, unless someone has chosen it meanwhile. */
  v.object({ type: v.literal("remove"), setting: id }),
  v.object({ type: v.literal("invent"), state: inventedSchema }),
  v.object({ type: v.literal("forget"), state: inventedSchema }),
  /** Records the actor that one of a setting's factions became. */
  v.object({ type: v.literal("link"), faction: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)), actor: id }),
  /** A GM's client is about to copy a setting, as of that put or else the latest, into the journal and roll tables. */
  v.object({ type: v.literal("copy"), setting: id, timesPut: v.optional(v.number()) }),
  /** Its copies have been cleared away, and are to be made again if the table returns to it. */
  v.object({ type: v.literal("uncopy"), setting: id }),
  v.object({ type: v.literal("copied"), setting: id }),
  /** The table's factions have followed every change of setting up to that move. */
  v.object({ type: v.literal("followed"), through: id }),
]);

export type Setting = v.InferOutput<typeof settingSchema>;
export type InventedState = v.InferOutput<typeof inventedSchema>;
export type Polarity = InventedState["polarity"];
export type ShelfMove = v.InferOutput<typeof moveSchema>;
export type ShelfRefusalCode = "unknownSetting";

/** The two counts let a client see whether another made the same move just before it. */
export interface Shelved extends Setting {
  timesPut: number;
  /** Since it was last put. */
  timesCopied: number;
  /** The id of the move that last put it. */
  putBy: string;
  /** A GM's client has begun to copy it, and has not said that it is done. */
  isCopying?: boolean;
}

/** A move that changed the table's setting, or its text. */
export interface SettingChange {
  id: string;
  by: string;
  from: Setting | undefined;
}

export interface Shelf {
  current: string | null;
  /** Whether the table has made its choice, be it to play with no setting. */
  isChosen: boolean;
  /** Every setting the table has played in, each as last put. */
  settings: readonly Shelved[];
  /** Every text that was put, by its move, so that two edits made at once both find what they were made from. */
  texts: Readonly<Record<string, SettingModule>>;
  invented: readonly InventedState[];
  /** Actor ids by faction id. They outlive a change of text or of setting, so no faction is made twice. */
  actors: Readonly<Record<string, readonly string[]>>;
  /** By faction id; absent for one whose setting has never been left. */
  parked?: Readonly<Record<string, boolean>>;
  /** Changes that the table's factions have yet to follow, oldest first. That takes many writes, and may be cut off. */
  unfollowed: readonly SettingChange[];
}

/** The first version never said when work was done, so none of its work counts as unfinished. */
const versions = new Versions([{ reportsWork: false }, { reportsWork: true }]);

export const EMPTY_SHELF: Shelf = {
  current: null,
  isChosen: false,
  settings: [],
  texts: {},
  invented: [],
  actors: {},
  unfollowed: [],
};

const isSameState = (a: InventedState, b: InventedState) =>
  a.setting === b.setting && a.polarity === b.polarity && nameKey(a.name) === nameKey(b.name);

function put(shelf: Shelf, setting: Setting, putBy: string, aside = false): Shelf {
  const others = shelf.settings.filter(({ id }) => id !== setting.id);
  const timesPut = (shelved(shelf, setting.id)?.timesPut ?? 0) + 1;
  return {
    ...shelf,
    ...(!aside && { current: setting.id, isChosen: true }),
    settings: [...others, { ...setting, timesPut, timesCopied: 0, putBy }],
    texts: { ...shelf.texts, [putBy]: setting.module },
  };
}

/** An actor that is used again no longer stands for the faction that it was. */
function link({ actors }: Shelf, faction: string, actor: string): Shelf["actors"] {
  const others = Object.entries(actors).map(([key, ids]) => [key, ids.filter((id) => id !== actor)] as const);
  return { ...Object.fromEntries(others), [faction]: [...(actors[faction] ?? []), actor] };
}

function amend(shelf: Shelf, settingId: string, changes: Partial<Shelved>): Shelf {
  const settings = shelf.settings.map((setting) => (setting.id === settingId ? { ...setting, ...changes } : setting));
  return { ...shelf, settings };
}

function act(shelf: Shelf, move: ShelfMove, origin: Origin): Shelf | Refusal<ShelfRefusalCode> {
  switch (move.type) {
    case "put":
      return put(shelf, move.setting, origin.id, move.aside);
    case "revise": {
      const { id, version, from, revision, aside } = move;
      const earlier = shelf.texts[from];
      if (!earlier) return new Refusal("unknownSetting");
      return put(shelf, { id, version, module: revised(earlier, revision) }, origin.id, aside);
    }
    case "copy": {
      const setting = shelved(shelf, move.setting);
      // A late claim to an earlier put would make the first to claim this one think that it came second.
      if (!setting || setting.timesPut !== (move.timesPut ?? setting.timesPut)) return shelf;
      const isCopying = setting.timesCopied === 0 ? versions.of(origin.rules).reportsWork : setting.isCopying;
      return amend(shelf, setting.id, { timesCopied: setting.timesCopied + 1, isCopying });
    }
    case "copied":
      return amend(shelf, move.setting, { isCopying: false });
    case "uncopy":
      return amend(shelf, move.setting, { timesCopied: 0, isCopying: false });
    case "followed": {
      const done = shelf.unfollowed.findIndex((change) => change.id === move.through) + 1;
      return { ...shelf, unfollowed: shelf.unfollowed.slice(done) };
    }
    case "choose": {
      const isKnown = move.setting === null || shelved(shelf, move.setting);
      return isKnown ? { ...shelf, current: move.setting, isChosen: true } : new Refusal("unknownSetting");
    }
    case "remove":
      if (move.setting === shelf.current) return shelf;
      return { ...shelf, settings: shelf.settings.filter(({ id }) => id !== move.setting) };
    case "invent":
      if (shelf.invented.some((state) => isSameState(state, move.state))) return shelf;
      return { ...shelf, invented: [...shelf.invented, move.state] };
    case "forget":
      return { ...shelf, invented: shelf.invented.filter((state) => !isSameState(state, move.state)) };
    case "park":
      return { ...shelf, parked: { ...shelf.parked, [move.faction]: move.isParked } };
    case "link":
      return { ...shelf, actors: link(shelf, move.faction, move.actor) };
  }
}

function apply(shelf: Shelf, move: ShelfMove, origin: Origin): Shelf | Refusal<ShelfRefusalCode> {
  const next = act(shelf, move, origin);
  if (next instanceof Refusal || !versions.of(origin.rules).reportsWork) return next;
  const from = currentOf(shelf);
  if (from?.putBy === currentOf(next)?.putBy) return next;
  return { ...next, unfollowed: [...next.unfollowed, { id: origin.id, by: origin.by, from }] };
}

export const settingProcedure: Procedure<object, ShelfMove, Shelf, ShelfRefusalCode> = {
  kind: "edges.setting",
  opening: v.object({}),
  move: moveSchema,
  versions,
  open: () => EMPTY_SHELF,
  apply,
  // Of two settings put at once, both are shelved and every client plays in the same one.
  commutes: () => true,
};

export const shelved = (shelf: Shelf, settingId: string | null): Shelved | undefined =>
  shelf.settings.find(({ id }) => id === settingId);

export const currentOf = (shelf: Shelf): Shelved | undefined => shelved(shelf, shelf.current);
