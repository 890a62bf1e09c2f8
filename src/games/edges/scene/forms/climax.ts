import * as v from "valibot";
import { button, type Content } from "../../../../foundry/view/parts.ts";
import { BOXES, isPlacing, place } from "../../../../rules/edges/dice.ts";
import * as rules from "../../../../rules/edges/scene/index.ts";
import type { Price } from "../../../../rules/edges/scene/index.ts";
import { diceBoard } from "../../roll/board.ts";
import { t, tn } from "../strings.ts";
import { joined, parameterName, useText } from "../scene-text.ts";
import { answer, draftPrefix, type Asking, type Form } from "./form.ts";
import { assumptions, fifthText, oddsOf, winText } from "./odds.ts";
import { describedState, pickOne, statePicker } from "./pickers.ts";

/** Round 4. */

function askFifth(asking: Asking, reroll: boolean): { fifth: Price | null; field: Content } {
  const { scene, part } = asking;
  const chosen = answer(asking, reroll ? "reroll-fifth" : "fifth", v.nullable(rules.priceSchema), null);
  const prices = rules.isFaceOff(scene) ? rules.priceChoices(scene, part) : [];
  const labelOf = (price: Price) => useText(scene, part.id, price);
  // The stakes in the same form may have spent what was picked here.
  const fifth = prices.find((price) => chosen.value && labelOf(price) === labelOf(chosen.value)) ?? null;
  if (prices.length === 0) return { fifth, field: null };

  const hint = `${tn("edges.scene.form.tokens", rules.tokensOf(scene, part.player))} ${fifthText(scene, part, reroll)}`;
  const field = { ...chosen, value: fifth, label: t("edges.scene.form.fifth"), hint };
  return { fifth, field: pickOne(field, t("edges.scene.form.noFifth"), prices, labelOf) };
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
    odds: () => oddsOf(scene, part, { fifth: fifth !== null }),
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
    odds: () => oddsOf(scene, part, { reroll: true, fifth: fifth !== null }),
    alternatives: button({ key: "scene-reroll", label: t("edges.scene.form.back"), style: "wide", run: back }),
  };
}

export function placeForm(asking: Asking): Form {
  const { scene, part } = asking;
  const { dice, figure } = part;
  const moved = answer(asking, `placing-${dice.join("-")}`, v.array(v.number()), []);
  const placing = isPlacing(moved.value, dice.length) ? moved.value : rules.defaultPlacing(part);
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
      mayReroll &&
        button({
          key: "scene-reroll",
          label: t("edges.scene.form.reroll"),
          hint: joined(t("edges.scene.form.rerollPrice"), winText(scene, part, { reroll: true })),
          style: "wide",
          run: () => rerolling.onChange(true),
        }),
      rules.isFaceOff(scene) && assumptions(),
    ],
  };
}
