import { actorByRef } from "../../../play/actors.ts";
import type { PlayOptions } from "../../../play/log/log.ts";
import { myId } from "../../../play/people.ts";
import type { SceneOpening } from "../../../rules/edges/model.ts";
import { roleOf, sceneOpening } from "../../../rules/edges/table/framing.ts";
import type { Frame, TableAction } from "../../../rules/edges/table/moves.ts";
import { planOf } from "../../../rules/edges/table/pace.ts";
import type { PlannedScene } from "../../../rules/edges/table/state.ts";
import { deriveId } from "../../../rules/log/index.ts";
import { textDraft, type Draft } from "../../../ui/drafts.ts";
import { refuse, reportingErrors } from "../../../ui/notify.ts";
import { on } from "../../../world/events.ts";
import { kindOf } from "./data.ts";
import { asPlayer } from "./fate-player.ts";
import { figureOf } from "./figure.ts";
import { options } from "./options.ts";
import { sceneLog, type SceneLog } from "./scene-log.ts";
import { t } from "./strings.ts";
import { currentTable, isDeleted, playTable, TABLE_KIND, whyNot } from "./table-log.ts";

/** Opening a scene takes two writes: its page, then the table move that names it. */

export const FRAME_DRAFTS = "edges.frame.";
const FIELDS = ["title", "place", "question", "stage"] as const;

export type Framed = Record<(typeof FIELDS)[number], string>;

/** What this user has framed ahead. It fills the director's form until they type over it. */
export const myPlan = (): PlannedScene | undefined => planOf(currentTable(), myId());

export const frameDraft = (field: keyof Framed): Draft<string> => textDraft(FRAME_DRAFTS + field, myPlan()?.[field]);

/** Two tabs that open one plan open the same scene. */
export const sceneIdOf = ({ id }: PlannedScene): string => deriveId(id, "scene");

const openAction = (scene: string, { kind, cast }: Frame, plan?: string): TableAction => ({
  type: "open",
  scene,
  kind,
  cast,
  plan,
  exitsToEnd: options.get().exitsToEnd,
});

export const whyNotOpen = (frame: Frame, director = myId()): string | null =>
  frame.cast.some(({ figure }) => isDeleted(figure))
    ? t("edges.frame.deleted")
    : whyNot(openAction("", frame), asPlayer(director));

export async function direct(
  frame: Frame,
  { stage, ...headings }: Framed & { announced?: boolean },
  director = myId(),
  id?: string,
): Promise<boolean> {
  const objection = whyNotOpen(frame, director);
  if (objection) return refuse(objection);
  const table = currentTable();
  const cast = frame.cast.flatMap(({ figure: id, player }) => {
    const actor = actorByRef(id);
    return actor ? { player, figure: figureOf(actor, roleOf(table, { id, kind: kindOf(actor) })) } : [];
  });
  const { tickNeedsSuccess, arsenalUses } = options.get();
  const framing = { ...headings, kind: frame.kind, director, cast, options: { tickNeedsSuccess, arsenalUses } };
  const words: PlayOptions = { ...asPlayer(director), text: stage };
  const log = await sceneLog.open(sceneOpening(table, framing), {
    ...words,
    id,
    quiet: true,
    rules: table.rules ?? undefined,
  });
  return log !== null && enact(log);
}

/** Scenes that this tab has opened. It alone may give them up, since another tab's table move may be on its way. */
const opened = new Set<string>();

const frameOf = ({ kind, cast }: SceneOpening): Frame => ({
  kind,
  cast: cast.map(({ figure, player }) => ({ figure: figure.id, player })),
});

/** The scene's first card waits until the table has named it. */
async function enact(log: SceneLog): Promise<boolean> {
  const { opening } = log.state;
  const plan = planOf(currentTable(), opening.director);
  const action = openAction(log.id, frameOf(opening), plan && sceneIdOf(plan) === log.id ? plan.id : undefined);
  const isOnTable = () => currentTable().scene?.id === log.id;
  // Another player's tab may be opening the same plan.
  const isNamed = isOnTable() || (await playTable(action, asPlayer(opening.director))) || isOnTable();
  if (isNamed) opened.add(log.id);
  await (isNamed ? log.post() : discard(log));
  return isNamed;
}

/** The framing goes back into the director's form, for their next turn. */
async function discard(log: SceneLog): Promise<void> {
  const { title, place = "", question, director } = log.state.opening;
  const framed: Framed = { title, place, question, stage: log.steps[0]?.text ?? "" };
  for (const field of director === myId() ? FIELDS : []) {
    if (!frameDraft(field).value) frameDraft(field).onChange(framed[field]);
  }
  await log.latest()?.play({ kind: "abandon", agree: true }, asPlayer(director));
}

/** This user's open scenes that no table move names. */
function strays(): SceneLog[] {
  const { scene, past } = currentTable();
  return sceneLog.running().filter(({ id, steps: [opening] }) => {
    const isMine = (opening?.entry.via ?? opening?.by) === myId();
    return isMine && id !== scene?.id && !past.some((named) => named.id === id);
  });
}

/** Finishes an opening that was cut short between its writes, and closes a scene whose table move lost a race. */
export async function watchStrayScenes(): Promise<void> {
  for (const log of strays()) {
    const { opening } = log.state;
    await (whyNotOpen(frameOf(opening), opening.director) ? discard(log) : enact(log));
  }
  on("logChanged", ({ kind }) => {
    if (kind !== TABLE_KIND) return;
    for (const log of strays()) if (opened.delete(log.id)) void reportingErrors(() => discard(log));
  });
}
