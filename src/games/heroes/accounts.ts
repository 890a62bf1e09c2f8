import { actorByRef, newId, refOf } from "../../play/actors.ts";
import { mayGainState } from "../../play/ledger/items.ts";
import { recordEffects } from "../../play/ledger/settle.ts";
import type { Figure } from "../../rules/evening/moves.ts";
import { checkTotal, outcome, type Check } from "../../rules/heroes/index.ts";
import type { Account, Words } from "../../story/gm/contract.ts";
import { textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { button, cluster } from "../../ui/parts.ts";
import { result } from "./clock-card.ts";
import { filledText } from "./clock-face.ts";
import { facetWithBonus } from "./hero.ts";
import { clocks, sessions, type Told } from "./logs.ts";
import { t } from "./strings.ts";

/** How the game's results read in the story. */

/** On 9 or less the GM names a price, which can be kept on the hero as a state. */
function priceWords(band: "complication" | "setback", hero: Figure | undefined): Words {
  const kept = textDraft("heroes.price");
  const ideas = t(`heroes.price.${band}`).split("|");
  return {
    from: "gm",
    prompt: t(`heroes.consequence.${band}`),
    fields: () => [
      cluster(
        ideas.map((label, at) =>
          button({
            key: `price-${at}`,
            label,
            style: "small",
            pressed: kept.value === label,
            run: () => kept.onChange(label),
          }),
        ),
      ),
      textInput({ ...kept, key: "price", label: t("heroes.price.keep", { name: hero?.name ?? "" }), maxLength: 100 }),
    ],
    async onTold() {
      const [actor, name, id] = [actorByRef(hero?.id ?? ""), kept.value.trim(), newId()];
      kept.clear();
      if (!actor || !name || !mayGainState(actor, name)) return;
      await recordEffects(actor, id, [
        { kind: "gain", actor: refOf(actor), item: { id, type: "state", name, system: { polarity: "negative" } } },
      ]);
    },
  };
}

function checkAccount(check: Check, hero: Figure | undefined): Account {
  const band = outcome(checkTotal(check));
  return {
    kind: "roll",
    intent: t(`heroes.outcome.${band}`),
    dice: { sides: 6, faces: check.dice.map((face) => ({ face })) },
    mechanics: [`${facetWithBonus(check)} = ${checkTotal(check)}`],
    words: band === "success" ? { from: "player", prompt: t("heroes.story.success") } : priceWords(band, hero),
  };
}

function clockAccount(id: string): Account | undefined {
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

function sessionAccount(id: string): Account | undefined {
  const heroes = sessions.get(id)?.state.heroes ?? [];
  const details = heroes.flatMap(({ name, yes = [], words }) =>
    yes.map((question) => `${name}: ${words?.[question] || t(`heroes.session.yes.${question}`)}`),
  );
  return details.length > 0 ? { kind: "event", text: t("heroes.sheet.milestones"), details } : undefined;
}

export function describe(data: Told, hero: Figure | undefined): Account | undefined {
  if (data.is === "check") return checkAccount(data.check, hero);
  return data.is === "clock" ? clockAccount(data.log) : sessionAccount(data.log);
}
