import type { GameActor } from "../../../foundry/documents.ts";
import { on } from "../../../foundry/hooks.ts";
import { refuse, reportingErrors } from "../../../foundry/notify.ts";
import { myId, userName } from "../../../foundry/users.ts";
import { clearDrafts } from "../../../foundry/view/drafts.ts";
import { button, details, notice, section, stack, type Button, type Content } from "../../../foundry/view/parts.ts";
import { BOXES } from "../../../rules/edges/dice.ts";
import type { Figure } from "../../../rules/edges/model.ts";
import { partOf, waitingFor } from "../../../rules/edges/scene/index.ts";
import { rollFreely } from "../roll/card.ts";
import { draftPrefix } from "./forms/form.ts";
import { liveScene, waitText } from "./live.ts";
import { sceneLog } from "./log.ts";
import { recordOf } from "./move-card.ts";
import { revertControl } from "./out-of-turn-controls.ts";
import { t } from "./strings.ts";
import { myTurn } from "./turn.ts";

/** What the table and the sheets use of scenes. */

export { EdgesRoll } from "../roll/edges-roll.ts";
export { sceneLog };

export function sceneView(id: string): Content {
  const log = sceneLog.get(id);
  return log ? liveScene(log) : section(notice(sceneLog.problem(id) ?? "", "warning"));
}

/** What the others have done in a scene since this user's last move in it. */
export function sinceLastMove(id: string): Content {
  const log = sceneLog.get(id);
  const steps = log?.steps.slice(log.steps.findLastIndex(({ by }) => by === myId()) + 1) ?? [];
  return (
    log &&
    steps.length > 0 &&
    section(
      details(
        "scene-since",
        t("edges.scene.since", { count: steps.length }),
        stack(steps.map((step) => recordOf(log, step))),
      ),
    )
  );
}

/** For a player who took a seat after the scene began, holding these tokens. */
export function arrivalButton(id: string, tokens: number): Content {
  const log = sceneLog.get(id);
  const move = { kind: "arrive", name: userName(myId()), tokens } as const;
  if (!log || log.whyNot(move)) return null;
  const words = { label: t("edges.scene.arrive"), hint: t("edges.scene.arriveHint") };
  return section(button({ ...words, key: "scene-arrive", style: "wide", run: () => log.play(move) }));
}

export function revertButton(id: string, isLast: () => boolean): Content {
  const log = sceneLog.get(id);
  return log && revertControl(log, isLast);
}

/** A sheet's main button: in a scene, the roll that it is waiting for; otherwise a free roll. */
export function sheetRoll(actor: GameActor, figure: Figure): Button {
  const key = "roll";
  const log = sceneLog.all().findLast(({ state, closed }) => !closed && partOf(state, actor.id));
  if (!log) {
    const run = () => {
      const { kind, parameters, parameterNames, goal } = figure;
      const names = kind === "faction" ? BOXES.map(() => t("edges.scene.influence")) : parameterNames;
      return rollFreely(actor, { parameters, names, ticks: goal?.ticks ?? [] });
    };
    return { key, label: t("edges.scene.form.roll", { count: BOXES.length }), run };
  }
  const turn = myTurn(log);
  if (turn?.dice && turn.forms.some(({ part }) => part.id === actor.id)) return { ...turn.submit, key };
  const disabled = waitingFor(log.state)?.player === myId() ? t("edges.scene.form.notARoll") : waitText(log.state);
  return { key, label: t("edges.scene.form.sceneRoll"), disabled, run: () => refuse(disabled) };
}

export const rollFromSheet = async (actor: GameActor, figure: Figure): Promise<unknown> =>
  sheetRoll(actor, figure).run();

/** `ids` are the scenes to offer, oldest first. */
export async function openChronicle(ids: () => readonly string[]): Promise<void> {
  const { openExport } = await import("../chronicle/export.ts");
  await openExport("game", () => ids().flatMap((id) => sceneLog.get(id) ?? []));
}

export function watchScenes(): void {
  on("logChanged", ({ id, kind, closed, wroteHere }) => {
    const log = kind === sceneLog.kind && closed && sceneLog.get(id);
    if (!log) return;
    clearDrafts(draftPrefix(id));
    if (!wroteHere) return;
    // The one before it too: a contested last move leaves a scene's page missing or out of date.
    const before = sceneLog
      .all()
      .filter((other) => other.closed && other.id !== id)
      .slice(-1);
    void reportingErrors(async () => (await import("../chronicle/journal.ts")).writeUp([...before, log]));
  });
}
