import { actorByRef, refOf } from "../../play/actors.ts";
import { mayGainState } from "../../play/ledger/items.ts";
import { askDraft } from "../../play/words.ts";
import { nameKey } from "../../rules/common/names.ts";
import type { Figure } from "../../rules/evening/moves.ts";
import { checkTotal, outcome, type Check } from "../../rules/heroes/index.ts";
import { deriveId } from "../../rules/log/ids.ts";
import type { ResultPost, WordsWanted } from "../../story/gm/contract.ts";
import { textInput } from "../../ui/fields.ts";
import { button, cluster } from "../../ui/parts.ts";
import { isUndone, result } from "./clock-card.ts";
import { filledText } from "./clock-face.ts";
import { facetWithBonus } from "./hero.ts";
import { clocks, sessions, type StoryResult } from "./logs.ts";
import { t } from "./strings.ts";

/** How the game's results read in the story. */

/** On 9 or less the GM names a price, which can be kept on the hero as a state. */
function priceWords(band: "complication" | "setback", hero: Figure | undefined): WordsWanted {
  const ideas = t(`heroes.price.${band}`).split("|");
  return {
    from: "gm",
    prompt: t(`heroes.consequence.${band}`),
    fields(askId) {
      const kept = askDraft(askId, "price");
      const idea = (label: string, at: number) =>
        button({
          key: `price-${at}`,
          label,
          style: "small",
          pressed: kept.value === label,
          run: () => kept.onChange(label),
        });
      const label = t("heroes.price.keep");
      return cluster(
        ideas.map(idea),
        textInput({ ...kept, key: "price", label, hideLabel: true, placeholder: label, maxLength: 100 }),
      );
    },
    adds(askId) {
      const [actor, name] = [actorByRef(hero?.id ?? ""), askDraft(askId, "price").value.trim()];
      if (!actor || !name || !mayGainState(actor, name)) return {};
      const item = { id: deriveId(askId, nameKey(name)), type: "state", name, system: { polarity: "negative" } };
      return { effects: [{ kind: "gain", actor: refOf(actor), item }] };
    },
  };
}

function checkPost(check: Check, hero: Figure | undefined, isVoid: boolean): ResultPost {
  const band = outcome(checkTotal(check));
  const words: WordsWanted =
    band === "success" ? { from: "player", prompt: t("heroes.story.success") } : priceWords(band, hero);
  return {
    kind: "roll",
    intent: isVoid ? t("heroes.clock.undone") : t(`heroes.outcome.${band}`),
    dice: { sides: 6, faces: check.dice.map((face) => ({ face })) },
    mechanics: [`${facetWithBonus(check)} = ${checkTotal(check)}`],
    words: isVoid ? undefined : words,
  };
}

function clockPost(id: string): ResultPost | undefined {
  const state = clocks.get(id)?.state;
  if (!state) return undefined;
  const { name, goal, opponent, segments = [], filled, winner, cost } = state;
  const lines = [
    opponent,
    goal,
    ...segments.slice(0, filled),
    filledText(state),
    result(state),
    winner === "gm" && cost,
  ];
  return { kind: "event", text: t("heroes.story.conflict", { name }), details: lines.flatMap((line) => line || []) };
}

function sessionPost(id: string): ResultPost | undefined {
  const heroes = sessions.get(id)?.state.heroes ?? [];
  const details = heroes.flatMap(({ name, yes = [], words }) =>
    yes.map((question) => `${name}: ${words?.[question] || t(`heroes.session.yes.${question}`)}`),
  );
  return details.length > 0 ? { kind: "event", text: t("heroes.sheet.milestones"), details } : undefined;
}

export function describe(data: StoryResult, hero: Figure | undefined, key: string): ResultPost | undefined {
  if (data.is === "check") return checkPost(data.check, hero, isUndone(data.clock, key));
  return data.is === "clock" ? clockPost(data.log) : sessionPost(data.log);
}
