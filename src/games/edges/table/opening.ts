import { actorById } from "../../../foundry/documents.ts";
import { on } from "../../../foundry/hooks.ts";
import { refuse, reportingErrors } from "../../../foundry/notify.ts";
import { myId } from "../../../foundry/users.ts";
import type { SceneOpening } from "../../../rules/edges/model.ts";
import { roleOf, sceneOpening, type Frame, type TableAction } from "../../../rules/edges/table/index.ts";
import { kindOf } from "../data.ts";
import { figureOf } from "../figure.ts";
import { options } from "../options.ts";
import { sceneLog } from "../scene/log.ts";
import { t } from "../strings.ts";
import { currentTable, isDeleted, playTable, TABLE_KIND, whyNot } from "./log.ts";

/** Opening a scene takes two writes: its page, then the table move that names it. */

const openAction = (scene: string, { kind, cast }: Frame): TableAction => ({
  type: "open",
  scene,
  kind,
  cast,
  exitsToEnd: options.get().exitsToEnd,
});

export const whyNotOpen = (frame: Frame): string | null =>
  frame.cast.some(({ figure }) => isDeleted(figure)) ? t("edges.frame.deleted") : whyNot(openAction("", frame));

export async function direct(frame: Frame, words: { title: string; question: string; text: string }): Promise<boolean> {
  const objection = whyNotOpen(frame);
  if (objection) return refuse(objection);
  const table = currentTable();
  const cast = frame.cast.flatMap(({ figure: id, player }) => {
    const actor = actorById(id);
    return actor ? { player, figure: figureOf(actor, roleOf(table, { id, kind: kindOf(actor) })) } : [];
  });
  const { tickNeedsSuccess, arsenalUses } = options.get();
  const { text, ...headings } = words;
  const framing = { ...headings, kind: frame.kind, director: myId(), cast, options: { tickNeedsSuccess, arsenalUses } };
  const log = await sceneLog.open(sceneOpening(table, framing), { text, quiet: true });
  return log !== null && enact(log.id, frame);
}

/** Scenes that this tab has opened. It alone may give them up, since another tab's table move may be on its way. */
const opened = new Set<string>();

/** The scene's first card waits until the table has named it. */
async function enact(id: string, frame: Frame): Promise<boolean> {
  const isNamed = await playTable(openAction(id, frame));
  if (isNamed) opened.add(id);
  await (isNamed ? sceneLog.get(id)?.post() : discard(id));
  return isNamed;
}

const discard = async (id: string) => sceneLog.get(id)?.play({ kind: "abandon", agree: true });

const frameOf = ({ kind, cast }: SceneOpening): Frame => ({
  kind,
  cast: cast.map(({ figure, player }) => ({ figure: figure.id, player })),
});

/** This user's open scenes that no table move names. */
function strays() {
  const { scene, past } = currentTable();
  const named = new Set([scene?.id, ...past.map(({ id }) => id)]);
  return sceneLog.all().filter(({ id, closed, state }) => !closed && !named.has(id) && state.director === myId());
}

/** Finishes an opening that was cut short between its writes, and closes a scene whose table move lost a race. */
export async function watchStrayScenes(): Promise<void> {
  for (const { id, state } of strays()) {
    const frame = frameOf(state.opening);
    await (whyNotOpen(frame) ? discard(id) : enact(id, frame));
  }
  on("logChanged", ({ kind }) => {
    if (kind !== TABLE_KIND) return;
    for (const { id } of strays()) if (opened.delete(id)) void reportingErrors(() => discard(id));
  });
}
