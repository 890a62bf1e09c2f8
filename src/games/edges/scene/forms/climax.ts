import * as v from "valibot";
import { BOXES, isPlacing, place } from "../../../../rules/edges/dice.ts";
import type { Price } from "../../../../rules/edges/scene/index.ts";
import { dotted } from "../../../../story/strings.ts";
import type { Content } from "../../../../ui/parts.ts";
import { t, tn } from "../../play/strings.ts";
import { draftPrefix } from "../../play/scene-drafts.ts";
import { diceBoard } from "../../roll/board.ts";
import { parameterName } from "../scene-text.ts";
import { answer, type Asking, type Form } from "./form.ts";
import { meansChips, useId } from "./means.ts";
import { assumptions, fifthOdds, oddsOf, winText } from "./odds.ts";
import { describedState, statePicker } from "./pickers.ts";
import * as rules from "../../../../rules/edges/scene/index.ts";

/** Round 4. */

function askFifth(asking: Asking, reroll: boolean): { fifth: Price | null; field: Content } {
  const { scene, part } = asking;
  const chosen = answer(asking, reroll ? "reroll-fifth" : "fifth", v.nullable(rules.priceSchema), null);
  const prices = rules.kindRules(scene).sellsDice ? rules.priceChoices(scene, part) : [];
  // The stakes in the same form may have spent what was picked here.
  const fifth = prices.find((price) => chosen.value && useId(price) === useId(chosen.value)) ?? null;
  const field = meansChips(scene, part, {
    key: chosen.key,
    label: t("edges.scene.form.fifth"),
    uses: prices,
    chosen: fifth ? [fifth] : [],
    gain: () => t("edges.scene.chip.fifth"),
    toggle: (price, isChosen) => chosen.onChange(isChosen ? price : null),
  });
  return { fifth, field };
}

export function rollForm(asking: Asking): Form {
  const { scene, part } = asking;
  const { fifth, field } = askFifth(asking, false);
  const count = rules.missingDice(part) + (fifth ? 1 : 0);
  return {
    fields: field,
    dice: count,
    step: (dice) => ({ kind: "roll", part: part.id, fifth, dice }),
    label: t("edges.scene.form.roll", { count }),
    odds: () => [oddsOf(scene, part, { fifth: fifth !== null }), field && fifthOdds(scene, part, false)],
  };
}

function rerollForm(asking: Asking, board: Content, back: () => void): Form {
  const { scene, part } = asking;
  const state = answer(asking, "reroll-state", v.string(), "");
  const { fifth, field } = askFifth(asking, true);
  const count = BOXES.length + (fifth ? 1 : 0);
  return {
    fields: [board, statePicker({ ...state, label: t("edges.scene.form.rerollState") }, part, "negative"), field],
    dice: count,
    step: (dice) => ({ kind: "reroll", part: part.id, state: describedState(state.value, "negative"), fifth, dice }),
    label: t("edges.scene.form.rerollNow", { count }),
    hint: t("edges.scene.form.rerollWarning"),
    odds: () => [oddsOf(scene, part, { reroll: true, fifth: fifth !== null }), field && fifthOdds(scene, part, true)],
    alternatives: [{ key: "scene-reroll", label: t("edges.scene.form.back"), run: back }],
  };
}

export function placeForm(asking: Asking): Form {
  const { scene, part } = asking;
  const { dice, figure } = part;
  const moved = answer(asking, `placing-${dice.join("-")}`, v.array(v.number()), []);
  const placing = isPlacing(moved.value, dice.length) ? moved.value : rules.defaultPlacing(scene, part);
  const board = {
    id: `${draftPrefix(scene.id)}${moved.key}`,
    dice,
    parameters: figure.parameters,
    names: BOXES.map((box) => parameterName(scene, part.id, box)),
    ticks: figure.goal?.ticks,
    placing,
  };
  const mayReroll = rules.mayReroll(scene, part);
  const rerolling = answer(asking, "rerolling", v.boolean(), false);
  if (mayReroll && rerolling.value) return rerollForm(asking, diceBoard(board), rerolling.clear);

  const { hand } = place(dice, figure.parameters, placing);
  return {
    fields: diceBoard({ ...board, onChange: moved.onChange }),
    step: () => ({ kind: "place", part: part.id, placing }),
    label: tn("edges.scene.form.keep", hand.length),
    hint: winText(scene, part, { keep: hand }),
    alternatives: [
      mayReroll && {
        key: "scene-reroll",
        label: t("edges.scene.form.reroll"),
        hint: dotted(t("edges.scene.form.rerollPrice"), winText(scene, part, { reroll: true })),
        run: () => rerolling.onChange(true),
      },
    ],
    odds: rules.kindRules(scene).isContested ? assumptions : undefined,
  };
}
