import * as v from "valibot";
import { refOf } from "../../play/actors.ts";
import { askDraft } from "../../play/words.ts";
import { AGES } from "../../rules/after-pie/builds.ts";
import { resolveCheck } from "../../rules/after-pie/check.ts";
import { ageAfterChapter, chapterGains, offersChoice } from "../../rules/after-pie/childhood.ts";
import { add } from "../../rules/after-pie/counters.ts";
import { STATS, type Stat, type Stats } from "../../rules/after-pie/stats.ts";
import { composer } from "../../story/composer.ts";
import { dotted } from "../../story/strings.ts";
import { draft } from "../../ui/drafts.ts";
import { select, textInput } from "../../ui/fields.ts";
import { row, section, text, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { characterOf, type Character } from "./character.ts";
import { characterData, options } from "./data.ts";
import { decision, evening, questionAbout } from "./logs.ts";
import { statOptions, t, tn } from "./strings.ts";

/** A chapter is two moves: its check, and growing up. Once it is left, a follow-up copies it to the character. */

export type Chapter = Character["chapters"][string] & { age: number };

export const chapterCheck = (actor: GameActor, age: number): string => questionAbout(actor, "chapter", age);
export const growingUp = (actor: GameActor, age: number): string => questionAbout(actor, "grow", age);

function rolledChapter(actor: GameActor, age: number): Omit<Chapter, "age"> | undefined {
  const rolled = decision(chapterCheck(actor, age));
  if (rolled?.is !== "check" || !rolled.attempt.check.stat) return undefined;
  const { check, die, action } = rolled.attempt;
  const success = resolveCheck(check, die).success === true;
  return { stat: rolled.attempt.check.stat.name, action, success, line: "", left: false };
}

export function chaptersOf(actor: GameActor): Chapter[] {
  const { chapters } = characterData.read(actor);
  return AGES.flatMap((age) => {
    const chapter = chapters[age] ?? rolledChapter(actor, age);
    if (!chapter) return [];
    const grown = decision(growingUp(actor, age));
    return grown?.is === "chapter" ? { ...chapter, age, line: grown.line, left: true } : { ...chapter, age };
  });
}

export const openChapter = (actor: GameActor): Chapter | undefined => chaptersOf(actor).find(({ left }) => !left);

function growUp(actor: GameActor, { age }: Chapter, gains: Stats): Promise<boolean> {
  const [ref, key] = [refOf(actor), growingUp(actor, age)];
  const words = askDraft(key);
  const now = characterOf(actor).age;
  const next = ageAfterChapter(now);
  return evening.record({
    key,
    decides: key,
    actor,
    data: { is: "chapter", age, next, line: words.value.trim() },
    effects: [add(ref, "age", next - now), ...STATS.map((stat) => add(ref, stat, gains[stat]))],
    text: words.value,
    draft: words,
  });
}

/** After a chapter's check: its line of biography, and what the years bring. */
export function chapterForm(actor: GameActor): Content {
  const chapter = openChapter(actor);
  if (!chapter) return null;
  const askId = growingUp(actor, chapter.age);
  const line = askDraft(askId);
  const chosen = draft<Stat>(`afterPie.chapter.${askId}`, v.picklist(STATS), chapter.stat);
  const gains = chapterGains(chapter, chosen.value, options.get());
  return composer({
    title: `${actor.name}, ${tn("afterPie.years", chapter.age)}`,
    prompt: t("afterPie.chapter.lead"),
    body: [
      textInput({ ...line, key: "chapter-line", label: t("afterPie.chapter.line"), maxLength: 300 }),
      offersChoice(chapter) &&
        select({ ...chosen, key: "chapter-stat", label: t("afterPie.chapter.choice"), options: statOptions() }),
    ],
    main: {
      key: "leave-chapter",
      label: t("afterPie.chapter.leave"),
      hint: dotted(...STATS.map((stat) => gains[stat] > 0 && `${t(`afterPie.stat.${stat}`)} +${gains[stat]}`)),
      disabled: !line.value.trim() && t("afterPie.chapter.needsLine"),
      run: () => growUp(actor, chapter, gains),
    },
  });
}

export function biography(actor: GameActor): Content {
  const lived = chaptersOf(actor).filter(({ left }) => left);
  const entry = ({ age, line, action, success }: Chapter) =>
    row({
      lead: text(String(age), "muted"),
      label: line,
      note: dotted(action, t(success ? "afterPie.check.success" : "afterPie.check.failure")),
    });
  return lived.length > 0 && section(text(t("afterPie.chapter.biography"), "muted"), lived.map(entry));
}
