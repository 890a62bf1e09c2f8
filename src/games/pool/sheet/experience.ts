import type { GameActor } from "../../../foundry/documents.ts";
import { signed } from "../../../foundry/i18n.ts";
import { button, type Content, details, notice, row, section, text } from "../../../foundry/view/parts.ts";
import { experienceOf } from "../../../rules/pool/character-actions.ts";
import { fills, reviewCreation, worth } from "../../../rules/pool/index.ts";
import { sum } from "../../../rules/pool/model.ts";
import { flagsOf, qualitiesOf, qualityOf, totalOf } from "../data/character.ts";
import { options } from "../data/options.ts";
import { box } from "../parts/basics.ts";
import { dotted, t } from "../data/strings.ts";
import { describeAction } from "../play/table-text.ts";
import { act, tableState } from "../play/table-log.ts";

/** The budget and its warnings, until the player says that the character is made. */
export function creationSection(actor: GameActor): Content {
  const rules = options.get();
  const budget = rules.creationExperience;
  const qualities = qualitiesOf(actor);
  const { spent, left, warnings } = reviewCreation(qualities.map(qualityOf), flagsOf(actor), rules);
  const prices = qualities.map((item) => ({ id: item.id, price: worth(qualityOf(item)) }));
  const advice = warnings.map((warning) => t(`pool.creation.${warning}`, { count: fills.current.creationFlags }));
  return section(
    row({ label: t("pool.creation.title"), current: true, aside: text(t("pool.creation.spent", { spent, budget })) }),
    advice.length > 0 && notice(advice.join(" "), "warning"),
    button({
      key: "finish-creation",
      label: t("pool.creation.finish"),
      hint: t(left < 0 ? "pool.creation.debt" : "pool.creation.left", { left: Math.abs(left) }),
      style: "wide",
      run: () => act(actor, { type: "create", budget, qualities: prices }),
    }),
  );
}

/** Newest first. The last line is whatever the table does not account for, so the lines add up to the total. */
export function historySection(actor: GameActor): Content {
  const lines = (tableState().history[actor.id] ?? []).flatMap(({ session, what }) => {
    const when = session > 0 && t("pool.session.running", { number: session });
    if (what.type === "award") return { by: what.amount, label: dotted(when, t("pool.experience.award"), what.reason) };
    return what.type === "create" || what.type === "grow"
      ? { by: experienceOf(what), label: dotted(when, describeAction(what)) }
      : [];
  });
  const rest = totalOf(actor, "experience") - sum(lines.map(({ by }) => by));
  const all = [...lines.toReversed(), ...(rest === 0 ? [] : [{ by: rest, label: t("pool.experience.byHand") }])];
  const drawn = all.map(({ by, label }) => box("entry", text(label), text(by === 0 ? "0" : signed(by), "strong")));
  return all.length > 0 && section(details("history", t("pool.experience.history"), drawn));
}
