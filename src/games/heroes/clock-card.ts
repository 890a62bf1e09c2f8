import { actorByRef, refOf } from "../../play/actors.ts";
import type { LogCard } from "../../play/log/log-card.ts";
import { amGM } from "../../play/people.ts";
import type { Check } from "../../rules/heroes/check.ts";
import type { ClockMove, ClockState } from "../../rules/heroes/index.ts";
import type { Step } from "../../rules/log/index.ts";
import type { ResultCard } from "../../story/gm/contract.ts";
import { confirm } from "../../ui/dialogs.ts";
import {
  button,
  cluster,
  labelled,
  part,
  row,
  section,
  stack,
  text,
  verdict,
  type Button,
  type Content,
} from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { checkResult, checkSummary, oddsLegend, oddsLine } from "./check-parts.ts";
import { checkControl, makeCheck, withWrittenWords } from "./checks.ts";
import { clockFace, filledText } from "./clock-face.ts";
import { facetWithBonus, heldFacets, myHeroes } from "./hero.ts";
import { clocks, type ClockLog } from "./logs.ts";
import { t } from "./strings.ts";

type ClockStep = Step<ClockMove, ClockState>;

const standing = (state: ClockState) => `${state.name}: ${filledText(state)}`;

export function result({ winner, closed }: ClockState): string {
  if (winner) return t(`heroes.clock.won.${winner}`);
  return closed ? t("heroes.clock.calledOff") : "";
}

/** A check from the story has its card already. Like the GM's corrections, it posts none here unless it decides the scene. */
function clockSummary({ move, before, after }: ClockStep): string | null {
  const isNews = !move || (move.type === "check" && !move.key) || result(before) !== result(after);
  if (!isNews) return null;
  const lines = [
    move?.type === "check" && !move.key && checkSummary(move.check),
    standing(after),
    !move && after.goal,
    result(after),
  ];
  return lines.filter(Boolean).join("\n");
}

function resultLine(state: ClockState): Content {
  return state.winner
    ? verdict(result(state), state.winner === "heroes" ? "good" : "bad")
    : text(result(state), "muted");
}

function clockRecord(log: ClockLog, step: ClockStep, newest: boolean): Content {
  const undone = log.state.entries.some((entry) => entry.id === step.id && entry.undone);
  const check = step.move?.type === "check" &&
    !step.move.key && [checkResult(step.move.check), undone && text(t("heroes.clock.undone"), "muted")];
  if (newest) return [clockFace(log.state), check && section(stack(check))];
  const { after } = step;
  if (check) return section(stack(check, text(standing(after), "muted"), resultLine(after)));
  return section(
    stack(
      row({ label: after.name, note: filledText(after) }),
      text(step.move ? "" : after.goal, "narration"),
      resultLine(after),
    ),
  );
}

function heroChecks(log: ClockLog, actor: GameActor): Content {
  const buttons = heldFacets(actor).map((held) => ({
    ...checkControl(actor, held, log),
    key: `check-${held.facet}-${refOf(actor)}-${log.id}`,
    run: () => makeCheck(actor, held, log, withWrittenWords()),
    label: facetWithBonus(held),
    hint: oddsLine(held.bonus),
  }));
  return labelled(
    t("heroes.clock.yourCheck", { name: actor.name }),
    part("heroes/checks", { buttons: buttons.map(button) }),
  );
}

function gmControls(log: ClockLog): Content {
  const { entries, winner, name } = log.state;
  const control = (key: string, move: ClockMove, shown: Omit<Button, "key" | "run">, question?: string) =>
    button({
      key: `${key}-${log.id}`,
      style: "small",
      disabled: log.whyNot(move),
      run: async () => (!question || (await confirm(name, question, shown.label))) && log.play(move),
      ...shown,
    });
  // Two GMs who press the same button on the same clock mean one change, and get the same key.
  const adjust = (by: 1 | -1): ClockMove => ({ type: "adjust", by, key: `${by}@${entries.length}` });
  const last = entries.findLast(({ undone }) => !undone);
  const undoLabel = last?.check ? t("heroes.clock.undoCheck", { name: last.check.hero }) : t("heroes.clock.undo");
  return [
    winner
      ? control("end", { type: "end" }, { label: t("heroes.clock.putAway"), style: "primary" })
      : control(
          "goal",
          { type: "goal" },
          { label: t("heroes.clock.goal"), style: "primary" },
          t("heroes.clock.goalQuestion"),
        ),
    cluster(
      control("clear", adjust(-1), { label: "−", title: t("heroes.clock.clear") }),
      control("fill", adjust(1), { label: "+", title: t("heroes.clock.fill") }),
      control("undo", { type: "undo", entry: last?.id ?? "" }, { label: undoLabel }),
      !winner &&
        control("end", { type: "end" }, { label: t("heroes.clock.callOff") }, t("heroes.clock.callOffQuestion")),
    ),
  ];
}

/** What this viewer can do about the clock now. */
export function clockControls(log: ClockLog): Content {
  const { winner, closed } = log.state;
  if (closed) return section(resultLine(log.state));
  const heroes = winner ? [] : myHeroes();
  return section(
    resultLine(log.state),
    heroes.map((actor) => heroChecks(log, actor)),
    heroes.length > 0 ? oddsLegend() : !winner && text(t("heroes.clock.waits"), "muted"),
    amGM() && gmControls(log),
  );
}

export const clockCard: LogCard<ClockMove, ClockState> = {
  summary: (_log, step) => clockSummary(step),
  speaker: (_log, { move }) => (move?.type === "check" ? actorByRef(move.actor) : undefined),
  record: clockRecord,
  live: clockControls,
};

export const isUndone = (clockId: string | undefined, key: string): boolean =>
  clocks.get(clockId ?? "")?.state.entries.some((entry) => entry.key === key && entry.undone) ?? false;

/** The card of a check in the story, with its clock while it is the newest. */
export function checkCard(check: Check, clockId: string | undefined, key: string): ResultCard {
  const log = clocks.get(clockId ?? "");
  return {
    summary: checkSummary(check),
    record: section(stack(checkResult(check), isUndone(clockId, key) && text(t("heroes.clock.undone"), "muted"))),
    live: log && [clockFace(log.state), clockControls(log)],
  };
}
