import { actorByRef } from "../../../play/actors.ts";
import type { CardContext } from "../../../play/cards.ts";
import { amGM } from "../../../play/people.ts";
import { resolveCheck } from "../../../rules/after-pie/check.ts";
import { isRecorded } from "../../../story/gm/outline.ts";
import { revealButton } from "../../../story/gm/party.ts";
import { askText } from "../../../ui/dialogs.ts";
import { inform } from "../../../ui/notify.ts";
import { button, cluster, dice, header, row, section, text, verdict, type Content } from "../../../ui/parts.ts";
import type { GameActor, Message } from "../../../world/records.ts";
import { askAward } from "../dialogs/award.ts";
import { checkCard, evening, type Attempt } from "../logs.ts";
import { t } from "../strings.ts";
import { figure, newsOfGrowth } from "../wording.ts";
import { isLearnt, lessonsOf, needsJudging, recordLesson, weighLesson, type Lesson } from "./lessons.ts";
import { growthOf, outcomeOf, successOf, summaryOf, titleOf, verdictKey, workingOf } from "./reading.ts";

async function learn(actor: GameActor, attempt: Attempt, lesson: Lesson): Promise<void> {
  const { growth } = weighLesson(actor, attempt, lesson);
  if ((await recordLesson(actor, attempt, lesson)) && growth) inform(newsOfGrowth(growth));
}

function lessonPart(attempt: Attempt, lesson: Lesson): Content {
  const actor = actorByRef(attempt.actor);
  if (!actor) return text(t("afterPie.lesson.gone"), "muted");
  if (isLearnt(actor, attempt, lesson))
    return lesson !== "chapter" && text(t(`afterPie.lesson.${lesson}.recorded`), "muted");
  if (lesson === "point" && successOf(attempt) === false) return null;
  const judged = needsJudging(attempt, lesson);
  if (judged ? !amGM() : !actor.isOwner) return judged && text(t("afterPie.lesson.waiting"), "muted");
  // The GM's verdict in the story brings the point with it.
  if (judged && awaitsVerdict(attempt)) return null;
  const label = t(judged ? "afterPie.lesson.judge" : `afterPie.lesson.${lesson}.record`);
  return button({ key: `record-${lesson}`, label, style: "wide", run: () => learn(actor, attempt, lesson) });
}

const awaitsVerdict = (attempt: Attempt) => !outcomeOf(attempt) && isRecorded(evening, attempt.id);

/** The GM's verdict on a check with no target, and the way to reward it. */
export function gmControls(attempt: Attempt): Content {
  const actor = actorByRef(attempt.actor);
  if (!amGM() || !actor) return null;
  const judge = (success: boolean) =>
    button({
      key: `judge-${success ? "success" : "failure"}-${attempt.id}`,
      label: t(success ? "afterPie.verdict.success" : "afterPie.verdict.failure"),
      style: "small",
      async run() {
        const isJudged = await evening.record({ key: verdictKey(attempt), data: { is: "verdict", success } });
        if (isJudged && success && lessonsOf(attempt).includes("point")) await learn(actor, attempt, "point");
      },
    });
  return cluster(
    awaitsVerdict(attempt) && [judge(true), judge(false)],
    button({
      key: `award-${attempt.id}`,
      label: t("afterPie.award.open"),
      style: "quiet",
      run: () => askAward([actor]),
    }),
  );
}

/** A critical counts towards an action, so one with no name can still be given one. */
function naming(attempt: Attempt, message: Message): Content {
  const actor = actorByRef(attempt.actor);
  if (attempt.action || !actor || !message.isAuthor) return null;
  const label = t("afterPie.lesson.name");
  const run = async () => {
    const action = await askText(label, t("afterPie.check.action"), t("afterPie.lesson.critical.record"), {
      about: actor,
    });
    const named = { ...attempt, action: action?.slice(0, 100) ?? "" };
    if (action && (await checkCard.revise(message, named, { plain: summaryOf(named) })))
      await learn(actor, named, "critical");
  };
  return button({ key: "name-action", label, style: "wide", run });
}

export function presentCheck(attempt: Attempt, { message }: CardContext): Content {
  const { check, die, id, isHidden } = attempt;
  const { total, critical } = resolveCheck(check, die);
  const [outcome, growth] = [outcomeOf(attempt), growthOf(attempt)];
  const aside = check.target === null ? undefined : t("afterPie.check.against", { target: check.target });
  return [
    header({ title: titleOf(attempt), aside }),
    section(
      row({
        label: attempt.actorName,
        aside: dice(20, [{ face: die, hit: outcome?.isGood, special: critical }], `= ${figure(total)}`),
      }),
      text(workingOf(attempt), "muted"),
      outcome && verdict(outcome.words, outcome.isGood ? "good" : "bad"),
      critical && [text(`★ ${t("afterPie.check.critical")}`, "strong"), naming(attempt, message)],
      growth ? verdict(growth, "good") : null,
      lessonsOf(attempt).map((lesson) => lessonPart(attempt, lesson)),
      gmControls(attempt),
      isHidden &&
        revealButton(evening, { key: id, actor: actorByRef(attempt.actor), data: { is: "check", attempt } }, message),
    ),
  ];
}
