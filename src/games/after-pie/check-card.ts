import { defineCard } from "../../foundry/chat/cards.ts";
import { actorById } from "../../foundry/documents.ts";
import { signed } from "../../foundry/i18n.ts";
import { inform } from "../../foundry/notify.ts";
import { amGM } from "../../foundry/users.ts";
import { button, dice, header, row, section, text, verdict, type Content } from "../../foundry/view/parts.ts";
import { criticalFrom, resolveCheck } from "../../rules/after-pie/check.ts";
import {
  attemptSchema,
  isRecorded,
  lessonsOf,
  needsJudging,
  recordLesson,
  weighLesson,
  type Attempt,
  type Lesson,
} from "./check-growth.ts";
import { t } from "./strings.ts";
import { dotted, figure } from "./wording.ts";

const titleOf = ({ action, check }: Attempt) =>
  action || t(`afterPie.check.${check.intellectual ? "intellectualAction" : "physicalAction"}`);

const verdictOf = (success: boolean) => t(success ? "afterPie.check.success" : "afterPie.check.failure");

export function summaryOf(attempt: Attempt): string {
  const { total, success, critical } = resolveCheck(attempt.check, attempt.die);
  return dotted(
    `${titleOf(attempt)}: ${figure(total)}`,
    success !== null && verdictOf(success),
    critical && t("afterPie.check.critical"),
    attempt.growth,
  );
}

function lessonPart(attempt: Attempt, lesson: Lesson): Content {
  const actor = actorById(attempt.actor);
  if (!actor) return text(t("afterPie.lesson.gone"), "muted");
  if (isRecorded(actor, attempt, lesson)) return text(t(`afterPie.lesson.${lesson}.recorded`), "muted");
  const judged = needsJudging(attempt, lesson);
  if (judged ? !amGM() : !actor.isOwner) return judged && text(t("afterPie.lesson.waiting"), "muted");
  return button({
    key: `record-${lesson}`,
    label: t(judged ? "afterPie.lesson.judge" : `afterPie.lesson.${lesson}.record`),
    style: "wide",
    async run() {
      const { growth } = weighLesson(actor, attempt, lesson);
      if ((await recordLesson(actor, attempt, lesson)) && growth) inform(growth);
    },
  });
}

function present(attempt: Attempt): Content {
  const { check, die } = attempt;
  const { total, success, critical } = resolveCheck(check, die);
  const working = dotted(
    check.skillClass === null ? t("afterPie.skill.untrained") : t("afterPie.check.class", { class: check.skillClass }),
    check.modifier !== 0 && t("afterPie.check.modified", { by: signed(check.modifier) }),
    t("afterPie.check.criticalFrom", { face: criticalFrom(check.criticalBonus) }),
  );
  const aside = check.target === null ? undefined : t("afterPie.check.against", { target: check.target });
  return [
    header({ title: titleOf(attempt), aside }),
    section(
      row({
        label: attempt.actorName,
        aside: dice(20, [{ face: die, hit: success === true, special: critical }], `= ${figure(total)}`),
      }),
      text(working, "muted"),
      success !== null && verdict(verdictOf(success), success ? "good" : "bad"),
      critical && text(`★ ${t("afterPie.check.critical")}`, "strong"),
      attempt.growth ? verdict(attempt.growth, "good") : null,
      lessonsOf(attempt).map((lesson) => lessonPart(attempt, lesson)),
    ),
  ];
}

export const checkCard = defineCard("afterPie.check", { schema: attemptSchema, present });
