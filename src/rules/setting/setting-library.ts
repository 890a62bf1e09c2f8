import * as v from "valibot";
import { nameKey } from "../common/names.ts";
import { Refusal, Versions, type Origin, type Procedure } from "../log/index.ts";
import { moduleSchema } from "./model.ts";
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
  /** Plays in a setting from the shelf, or in none. */
  v.object({ type: v.literal("choose"), setting: v.nullable(id) }),
  /** Takes a setting off the shelf, unless someone has chosen it meanwhile. */
  v.object({ type: v.literal("remove"), setting: id }),
  v.object({ type: v.literal("invent"), state: inventedSchema }),
  v.object({ type: v.literal("forget"), state: inventedSchema }),
  // The rest are only read: earlier releases noted their work on factions and on the sidebar here.
  v.object({ type: v.literal("link"), faction: id, actor: id }),
  v.object({ type: v.picklist(["followed", "park", "copy", "uncopy", "copied"]) }),
]);

export type Setting = v.InferOutput<typeof settingSchema>;
export type InventedState = v.InferOutput<typeof inventedSchema>;
export type Polarity = InventedState["polarity"];
export type ShelfMove = v.InferOutput<typeof moveSchema>;
export type ShelfRefusalCode = "unknownSetting";

export interface Shelved extends Setting {
  /** Lets a client see whether another put the same setting just before it. */
  timesPut: number;
  /** The id of the move that last put it, which names that text. */
  putBy: string;
}

export interface Shelf {
  current: string | null;
  /** Whether the table has made its choice, be it to play with no setting. */
  isChosen: boolean;
  /** Every setting the table has played in, each as last put. */
  settings: readonly Shelved[];
  /** Every text that was put, by its move. An edit is made from one, and a finished game was played in one. */
  texts: Readonly<Record<string, Setting>>;
  invented: readonly InventedState[];
  /** From earlier releases: the actors that each faction became, and the last text whose factions they brought in. */
  actors: Readonly<Record<string, readonly string[]>>;
  broughtIn: string | null;
}

/** Under the first version, whoever changed the setting brought its factions in and did not say so. */
const versions = new Versions([{ reportsFactions: false }, { reportsFactions: true }]);

export const EMPTY_SHELF: Shelf = {
  current: null,
  isChosen: false,
  settings: [],
  texts: {},
  invented: [],
  actors: {},
  broughtIn: null,
};

const isSameState = (a: InventedState, b: InventedState) =>
  a.setting === b.setting && a.polarity === b.polarity && nameKey(a.name) === nameKey(b.name);

function put(shelf: Shelf, setting: Setting, putBy: string, aside = false): Shelf {
  const others = shelf.settings.filter(({ id }) => id !== setting.id);
  const timesPut = (shelved(shelf, setting.id)?.timesPut ?? 0) + 1;
  return {
    ...shelf,
    ...(!aside && { current: setting.id, isChosen: true }),
    settings: [...others, { ...setting, timesPut, putBy }],
    texts: { ...shelf.texts, [putBy]: setting },
  };
}

/** An actor that is used again no longer stands for the faction that it was. */
function link({ actors }: Shelf, faction: string, actor: string): Shelf["actors"] {
  const others = Object.entries(actors).map(([key, ids]) => [key, ids.filter((id) => id !== actor)] as const);
  return { ...Object.fromEntries(others), [faction]: [...(actors[faction] ?? []), actor] };
}

function act(shelf: Shelf, move: ShelfMove, origin: Origin): Shelf | Refusal<ShelfRefusalCode> {
  switch (move.type) {
    case "put":
      return put(shelf, move.setting, origin.id, move.aside);
    case "revise": {
      const { id, version, from, revision, aside } = move;
      const earlier = shelf.texts[from];
      if (!earlier) return new Refusal("unknownSetting");
      return put(shelf, { id, version, module: revised(earlier.module, revision) }, origin.id, aside);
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
    case "link":
      return { ...shelf, actors: link(shelf, move.faction, move.actor) };
    default:
      return shelf;
  }
}

function apply(shelf: Shelf, move: ShelfMove, origin: Origin): Shelf | Refusal<ShelfRefusalCode> {
  const next = act(shelf, move, origin);
  if (next instanceof Refusal) return next;
  const areFactionsIn = move.type === "followed" || !versions.of(origin.rules).reportsFactions;
  return areFactionsIn ? { ...next, broughtIn: currentText(next) } : next;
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

/** The key in `texts` of what the table plays in. */
export const currentText = (shelf: Shelf): string | null => currentOf(shelf)?.putBy ?? null;
