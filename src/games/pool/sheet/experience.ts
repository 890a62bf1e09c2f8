import { newestFirst, type CareerLine } from "../../../rules/pool/career.ts";
import { experienceOf } from "../../../rules/pool/character-actions.ts";
import { sum } from "../../../rules/pool/model.ts";
import { dotted } from "../../../story/strings.ts";
import { signed } from "../../../ui/i18n.ts";
import { details, section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { totalOf } from "../data/character.ts";
import { t } from "../data/strings.ts";
import { box } from "../parts/basics.ts";
import { describeAction } from "../play/table-text.ts";
import { career } from "../play/table.ts";

function experienceLine({ session, rules, what }: CareerLine): { by: number; label: string }[] {
  if (what.type !== "award" && what.type !== "create" && what.type !== "grow") return [];
  const when = session > 0 && t("pool.session.running", { number: session });
  if (what.type === "award") return [{ by: what.amount, label: dotted(when, t("pool.experience.award"), what.reason) }];
  return [{ by: experienceOf(what), label: dotted(when, describeAction(what, rules)) }];
}

/** Newest first. The last line is whatever the table does not account for, so the lines add up to the total. */
export function historySection(actor: GameActor): Content {
  const lines = [...newestFirst(career(actor))].flatMap(experienceLine);
  const rest = totalOf(actor, "experience") - sum(lines.map(({ by }) => by));
  if (rest !== 0) lines.push({ by: rest, label: t("pool.experience.byHand") });
  const drawn = lines.map(({ by, label }) => box("entry", text(label), text(by === 0 ? "0" : signed(by), "strong")));
  return lines.length > 0 && section(details("history", t("pool.experience.history"), drawn));
}
