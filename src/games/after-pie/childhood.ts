import * as v from "valibot";
import { refOf } from "../../play/actors.ts";
import { ageAfterChapter, chapterGains, offersChoice } from "../../rules/after-pie/childhood.ts";
import { STATS, statsBy, type Stat } from "../../rules/after-pie/stats.ts";
import { figureOf } from "../../story/gm/evening.ts";
import { dotted } from "../../story/strings.ts";
import { draft, textDraft } from "../../ui/drafts.ts";
import { select, textInput } from "../../ui/fields.ts";
import { button, header, row, section, text, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { chaptersOf, openChapter, type Chapter } from "./character.ts";
import { characterData } from "./data.ts";
import { evening } from "./logs.ts";
import { options } from "./options.ts";
import { t, tn } from "./strings.ts";
import { statOptions } from "./wording.ts";

/** The numbers are written whole with the chapter, so two tabs that leave it at once grow the child once. */
async function leave(actor: GameActor, chapter: Chapter, chosen: Stat, line: string): Promise<boolean> {
  if (openChapter(actor)?.age !== chapter.age) return false;
  const { age, ...played } = chapter;
  const [base, gains] = [characterData.read(actor), chapterGains(chapter, chosen, options.get())];
  const next = ageAfterChapter(base.age);
  const changes = {
    ...statsBy((stat) => base[stat] + gains[stat]),
    age: next,
    chapters: { [age]: { ...played, line, left: true } },
  };
  const data = { is: "chapter", age, next, line };
  return (
    (await characterData.update(actor, changes)) &&
    evening.play({ type: "result", key: `chapter-${refOf(actor)}-${age}`, goal: "", actor: figureOf(actor), data })
  );
}

/** After a chapter's check: its line of biography, and what the years bring. */
export function chapterForm(actor: GameActor): Content {
  const chapter = openChapter(actor);
  if (!chapter) return null;
  const prefix = `afterPie.chapter.${refOf(actor)}.${chapter.age}`;
  const [line, chosen] = [textDraft(`${prefix}.line`), draft<Stat>(`${prefix}.stat`, v.picklist(STATS), chapter.stat)];
  const gains = chapterGains(chapter, chosen.value, options.get());
  const run = async () => (await leave(actor, chapter, chosen.value, line.value.trim())) && line.clear();
  return [
    header({ title: `${actor.name}, ${tn("afterPie.years", chapter.age)}`, subtitle: t("afterPie.chapter.lead") }),
    section(
      textInput({ ...line, key: "chapter-line", label: t("afterPie.chapter.line"), maxLength: 300 }),
      offersChoice(chapter) &&
        select({ ...chosen, key: "chapter-stat", label: t("afterPie.chapter.choice"), options: statOptions() }),
      button({
        key: "leave-chapter",
        label: t("afterPie.chapter.leave"),
        hint: dotted(...STATS.map((stat) => gains[stat] > 0 && `${t(`afterPie.stat.${stat}`)} +${gains[stat]}`)),
        style: "primary",
        disabled: !line.value.trim() && t("afterPie.chapter.needsLine"),
        run,
      }),
    ),
  ];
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
