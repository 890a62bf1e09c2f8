import { actorByRef } from "../../../play/actors.ts";
import type { CardContext } from "../../../play/cards.ts";
import { amGM } from "../../../play/people.ts";
import { resolveCheck } from "../../../rules/after-pie/check.ts";
import { revealButton } from "../../../story/gm/party.ts";
import { askText } from "../../../ui/dialogs.ts";
import { inform } from "../../../ui/notify.ts";
import { button, cluster, dice, header, row, section, text, verdict, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { askAward } from "../awards.ts";
import { change } from "../changes.ts";
import { evening, type Attempt, type Lesson, type News } from "../logs.ts";
import { newsOfGrowth, t } from "../strings.ts";
import { isLearnt, learn, lessonByHand, lessonsOf, needsJudging } from "./lessons.ts";
import { growthOf, isForTheGMToJudge, outcomeOf, successOf, sumOf, titleOf, workingOf } from "./outcome.ts";
import { awaitsVerdict, verdictButtons } from "./verdicts.ts";

async function record(actor: GameActor, attempt: Attempt, lesson: Lesson, news: News | null = null): Promise<boolean> {
  if (isLearnt(actor, attempt, lesson)) return false;
  const { effects, growth } = learn(actor, attempt, [lesson]);
  const isRecorded = await change(actor, lessonByHand(attempt, lesson, effects), news);
  if (isRecorded && growth) inform(newsOfGrowth(growth));
  return isRecorded;
}

function lessonPart(attempt: Attempt, lesson: Lesson): Content {
  const actor = actorByRef(attempt.actor);
  if (!actor) return text(t("afterPie.lesson.gone"), "muted");
  if (isLearnt(actor, attempt, lesson))
    return lesson !== "chapter" && text(t(`afterPie.lesson.${lesson}.recorded`), "muted");
  const recordButton = (label: string) =>
    button({ key: `record-${lesson}`, label, style: "wide", run: () => record(actor, attempt, lesson) });
  if (!needsJudging(attempt, lesson)) return actor.isOwner && recordButton(t(`afterPie.lesson.${lesson}.record`));
  if (successOf(attempt) === false) return null;
  if (!amGM()) return text(t("afterPie.lesson.waiting"), "muted");
  // A check that stands in the story gets its point from the verdict.
  return !awaitsVerdict(attempt) && recordButton(t("afterPie.lesson.judge"));
}

/** The GM's verdict on a check with no target, and the way to reward it. */
export function gmControls(attempt: Attempt): Content {
  const actor = actorByRef(attempt.actor);
  if (!amGM() || !actor) return null;
  const award = { key: `award-${attempt.id}`, label: t("afterPie.award.open"), run: () => askAward([actor]) };
  return cluster(verdictButtons(attempt), button({ ...award, style: "quiet" }));
}

/** A critical counts towards an action, so one with no name can still be given one. */
function naming(attempt: Attempt): Content {
  const actor = actorByRef(attempt.actor);
  if (attempt.action || !actor?.isOwner) return null;
  if (isLearnt(actor, attempt, "critical")) return text(t("afterPie.lesson.critical.recorded"), "muted");
  const label = t("afterPie.lesson.name");
  const run = async () => {
    const confirmLabel = t("afterPie.lesson.critical.record");
    const action = await askText(label, t("afterPie.check.action"), confirmLabel, { about: actor, maxLength: 100 });
    if (!action) return;
    await record(actor, { ...attempt, action }, "critical", attempt.isHidden ? null : { is: "named", name: action });
  };
  return button({ key: "name-action", label, style: "wide", run });
}

export function checkParts(attempt: Attempt, last?: Content): Content {
  const { check, die } = attempt;
  const { critical } = resolveCheck(check, die);
  const [outcome, growth] = [outcomeOf(attempt), growthOf(attempt)];
  const aside = check.target === null ? undefined : t("afterPie.check.against", { target: check.target });
  return [
    header({ title: titleOf(attempt), aside }),
    section(
      row({
        label: attempt.actorName,
        aside: dice(20, [{ face: die, hit: outcome?.isGood, special: critical }], sumOf(attempt)),
      }),
      text(workingOf(attempt), "muted"),
      outcome && verdict(outcome.words, outcome.isGood ? "good" : "bad"),
      critical && [text(`★ ${t("afterPie.check.critical")}`, "strong"), naming(attempt)],
      growth && verdict(growth, "good"),
      lessonsOf(attempt).map((lesson) => lessonPart(attempt, lesson)),
      gmControls(attempt),
      last,
    ),
  ];
}

/** A card that stands on no log: a hidden roll's, or any check's before format 3. */
export function presentLoneCheck(attempt: Attempt, { message }: CardContext): Content {
  const result = {
    key: attempt.id,
    actor: actorByRef(attempt.actor),
    data: { is: "check", attempt },
    isUndecided: isForTheGMToJudge(attempt),
  } as const;
  return checkParts(attempt, attempt.isHidden && revealButton(evening, result, message));
}
