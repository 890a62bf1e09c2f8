import * as v from "valibot";
import { check, choice, multiChoice } from "../../../../foundry/view/fields.ts";
import { button, cluster, labelled, stack, tag, text, type Content } from "../../../../foundry/view/parts.ts";
import * as rules from "../../../../rules/edges/scene/index.ts";
import type { Outcome } from "../../../../rules/edges/scene/index.ts";
import { t, tn } from "../strings.ts";
import { outcomeText, parameterName } from "../scene-text.ts";
import { answer, type Asking, type Form } from "./form.ts";
import { offeredOutcomes, offerText, outcomeDetail } from "./pickers.ts";

/** Rounds 5 to 7. */

export function drawForm({ scene, part, playInstead }: Asking): Form {
  const [winner, level] = rules.bestByFaces(scene);
  const names = winner?.figure.name ?? "";
  return {
    fields: text(t("edges.scene.form.drawHint"), "muted"),
    step: () => ({ kind: "draw", part: part.id, agree: true }),
    label: t("edges.scene.form.drawYes"),
    alternatives: button({
      key: "scene-decline",
      label: t("edges.scene.form.drawNo"),
      hint: level ? t("edges.scene.form.drawNobody") : t("edges.scene.verdict.win", { names }),
      style: "wide",
      run: () => playInstead({ kind: "draw", part: part.id, agree: false }),
    }),
  };
}

export function aftermathForm(asking: Asking): Form {
  const { scene, part } = asking;
  const states = rules.strikeChoices(scene);
  const struck = answer(asking, "strike", v.array(v.string()), []);
  const strikes = struck.value.filter((state) => states.includes(state));
  const boxes = rules.paymentChoices(part);
  const paid = answer(asking, "pay", v.number(), -1);
  const lower = boxes.find((box) => boxes.length === 1 || box === paid.value) ?? null;
  const price = (box: number) => {
    const value = part.figure.parameters[box] ?? 0;
    return { value: box, label: `${parameterName(scene, part.id, box)} ${value} → ${value - 1}` };
  };
  return {
    fields: [
      states.length > 0 &&
        multiChoice({
          ...struck,
          value: strikes,
          label: t("edges.scene.form.strike"),
          hint: t("edges.scene.form.strikeHint"),
          options: states.map((state) => ({ value: state, label: state })),
        }),
      boxes.length > 0 &&
        choice({ ...paid, value: lower ?? -1, label: t("edges.scene.form.pay"), options: boxes.map(price) }),
    ],
    step: () => ({ kind: "aftermath", part: part.id, strikes, lower }),
    label: t("edges.scene.form.concede"),
  };
}

/** A button for each outcome, grouped by whom it touches. */
function offers(asking: Asking, taken: readonly Outcome[], add: (outcome: Outcome) => void): Content {
  const { scene, part } = asking;
  const offered = offeredOutcomes(asking, taken);
  return [part, ...scene.parts.filter((other) => other !== part)].map((subject) => {
    const buttons = offered
      .filter((outcome) => ("target" in outcome ? outcome.target : part.id) === subject.id)
      .map((outcome) =>
        button({
          key: `offer-${outcome.kind}-${"state" in outcome ? outcome.state.name : outcome.parameter}-${part.id}-${subject.id}`,
          label:
            outcome.kind === "tick"
              ? `☑ ${parameterName(scene, part.id, outcome.parameter)}`
              : offerText(scene, part, outcome, false),
          title: offerText(scene, part, outcome),
          style: "small",
          run: () => add(outcome),
        }),
      );
    return buttons.length > 0 && labelled(subject.figure.name, cluster(buttons));
  });
}

export function claimForm(asking: Asking): Form {
  const { scene, part } = asking;
  const { named, picks } = rules.dueTo(scene, part);
  const goals = answer(asking, "take-goals", v.boolean(), true);
  const chosen = answer(asking, "outcomes", v.array(rules.outcomeSchema), []);
  const outcomes = chosen.value.slice(0, picks);
  const taken = [...(goals.value ? named : []), ...outcomes];
  const left = picks - outcomes.length;

  const picked = outcomes.map((outcome, index) => {
    const key = `${chosen.key}-${index}`;
    const remove = {
      key,
      title: t("edges.scene.form.remove"),
      run: () => chosen.onChange(outcomes.toSpliced(index, 1)),
    };
    return [
      cluster(tag({ label: offerText(scene, part, outcome), tone: "good", remove })),
      outcomeDetail(asking, key, outcome, (changed) => chosen.onChange(outcomes.with(index, changed))),
    ];
  });
  const promised = named.map((outcome) => outcomeText(scene, part.id, outcome)).join("; ");
  return {
    fields: [
      promised && check({ ...goals, label: promised, hint: t("edges.scene.form.takeGoals") }),
      stack(picked),
      left > 0 && [
        text(tn("edges.scene.form.pick", left), "strong"),
        offers(asking, taken, (outcome) => chosen.onChange([...outcomes, outcome])),
      ],
    ],
    step: () => ({ kind: "claim", part: part.id, takeGoals: goals.value, outcomes }),
    label: t(taken.length > 0 ? "edges.scene.form.claim" : "edges.scene.form.claimNothing"),
    hint: left > 0 ? tn("edges.scene.form.unspent", left) : undefined,
  };
}
