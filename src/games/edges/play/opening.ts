import { actorByRef } from "../../../play/actors.ts";
import { hasCard } from "../../../play/log/log-card.ts";
import { whileSending } from "../../../play/log/outbox.ts";
import type { PlayOptions } from "../../../play/log/log.ts";
import { BY_THE_TABLE, finishFollowUps } from "../../../play/follow-ups.ts";
import { myId } from "../../../play/people.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import { currentText } from "../../../rules/setting/index.ts";
import type { SceneOpening } from "../../../rules/edges/model.ts";
import { roleOf, sceneOpening } from "../../../rules/edges/table/framing.ts";
import type { Frame, TableAction } from "../../../rules/edges/table/moves.ts";
import { planOf } from "../../../rules/edges/table/pace.ts";
import type { PlannedScene } from "../../../rules/edges/table/state.ts";
import { deriveId, OPENING } from "../../../rules/log/index.ts";
import { textDraft, type Draft } from "../../../ui/drafts.ts";
import { refuse } from "../../../ui/notify.ts";
import { kindOf } from "./data.ts";
import { asPlayer, currentTable, isDeleted, playTable, tableLog, whyNot } from "./table-log.ts";
import { figureOf } from "./figure.ts";
import { options } from "./options.ts";
import { sceneLog, type SceneLog } from "./scene-log.ts";
import { shelf } from "./shelf.ts";
import { t } from "./strings.ts";

/** Opening a scene takes two writes: its page, then the table move that names it. */

export const FRAME_DRAFTS = "edges.frame.";
export const FRAME_FIELDS = ["title", "place", "question", "stage"] as const;

export type Framed = Record<(typeof FRAME_FIELDS)[number], string>;

/** What this user has framed ahead. It fills the director's form until they type over it. */
export const myPlan = (): PlannedScene | undefined => planOf(currentTable(), myId());

export const frameDraft = (field: keyof Framed): Draft<string> => textDraft(FRAME_DRAFTS + field, myPlan()?.[field]);

/** The director's opening move, written ahead. It is kept apart from the form, which may be sent without it. */
export const openingDraft = (field: "text" | "goal"): Draft<string> =>
  textDraft(`edges.opening.${field}`, myPlan()?.opening?.[field]);

/** Two tabs that open one plan open the same scene. */
export const sceneIdOf = ({ id }: PlannedScene): string => deriveId(id, "scene");

const openAction = (scene: string, { kind, cast }: Frame, plan?: string): TableAction => ({
  type: "open",
  scene,
  kind,
  cast,
  plan,
  setting: currentText(shelf()),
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
  await finishFollowUps(strayScenes);
  return log !== null && currentTable().scene?.id === log.id;
}

const frameOf = ({ kind, cast }: SceneOpening): Frame => ({
  kind,
  cast: cast.map(({ figure, player }) => ({ figure: figure.id, player })),
});

function planBehind({ id, state }: SceneLog): PlannedScene | undefined {
  const plan = planOf(currentTable(), state.opening.director);
  return plan && sceneIdOf(plan) === id ? plan : undefined;
}

/** The scene's first card waits until the table has named it. */
async function enact(log: SceneLog): Promise<void> {
  const { opening } = log.state;
  const action = openAction(log.id, frameOf(opening), planBehind(log)?.id);
  await whileSending({ log: log.id, kind: sceneLog.kind, step: OPENING, text: "" }, async () => {
    if ((await playTable(action, asPlayer(opening.director))) && !hasCard(log.id, OPENING)) await log.post();
  });
}

/** The framing goes back into the director's form, for their next turn. */
async function discard(log: SceneLog): Promise<void> {
  const { title, place = "", question, director } = log.state.opening;
  const framed: Framed = { title, place, question, stage: log.steps[0]?.text ?? "" };
  if (director === myId()) {
    for (const field of FRAME_FIELDS) if (!frameDraft(field).value) frameDraft(field).onChange(framed[field]);
    refuse(t("edges.frame.overtaken"));
  }
  await log.play({ kind: "abandon", agree: true, host: true }, BY_THE_TABLE);
}

/**
 * An open scene that no table move names: the table names it if it still can, and otherwise it is closed. That is for
 * whoever opened it, whose browser takes the framing back, or for anyone if it was framed ahead.
 */
export function strayScenes(): FollowUp[] {
  const { scene, past } = currentTable();
  const log = sceneLog.running().find((each) => {
    const opener = each.steps[0]?.entry.via ?? each.steps[0]?.by;
    const isMine = opener === myId() || planBehind(each) !== undefined;
    return isMine && each.id !== scene?.id && !past.some(({ id }) => id === each.id);
  });
  if (!log) return [];
  const { opening } = log.state;
  const work = whyNotOpen(frameOf(opening), opening.director)
    ? { restsOn: tableLog(), run: () => discard(log) }
    : { run: () => enact(log) };
  return [{ ...work, key: "stray scene", may: ({ id }) => id === myId() }];
}
