import * as v from "valibot";
import type { Outcome, Preview } from "../../../../rules/edges/scene/index.ts";
import { chips, type Chip } from "../../../../story/composer.ts";
import { confirm } from "../../../../ui/dialogs.ts";
import { check } from "../../../../ui/fields.ts";
import { cluster, labelled, stack, tag, text, type Button, type Content } from "../../../../ui/parts.ts";
import { t, tn } from "../../play/strings.ts";
import { joined, outcomeText } from "../scene-text.ts";
import { answer, type Asking, type Form } from "./form.ts";
import { offeredOutcomes, offerText, outcomeDetail } from "./pickers.ts";
import * as rules from "../../../../rules/edges/scene/index.ts";

/** Round 7. */

export const changeText = ({ before, after }: Preview): string =>
  typeof before === "number" ? `${before} → ${Number(after)}` : "";

export const endingText = ({ ends }: Preview): string | null => ends && t(`edges.scene.form.ends.${ends}`);

/** A chip for each outcome, grouped by whom it touches, with the value before and after. */
function offers(
  asking: Asking,
  offered: Outcome[],
  taken: readonly Outcome[],
  add: (outcome: Outcome) => void,
): Content {
  const { scene, part } = asking;
  const chipFor = (outcome: Outcome): Chip => {
    const preview = rules.previewOutcome(scene, part, taken, outcome);
    const what = "state" in outcome ? outcome.state.name : outcome.parameter;
    return {
      key: `offer-${outcome.kind}-${what}-${part.id}-${rules.subjectOf(part.id, outcome)}`,
      label: offerText(scene, part, outcome, false),
      price: preview ? joined(changeText(preview), endingText(preview)) : undefined,
      run: () => add(outcome),
    };
  };
  return [part, ...scene.parts.filter((other) => other !== part)].map(({ id, figure }) => {
    const own = offered.filter((outcome) => rules.subjectOf(part.id, outcome) === id);
    return own.length > 0 && labelled(figure.name, chips(figure.name, own.map(chipFor)));
  });
}

export function claimForm(asking: Asking): Form {
  const { scene, part, playInstead } = asking;
  const { named, picks } = rules.dueTo(scene, part);
  const goals = answer(asking, "take-goals", v.boolean(), true);
  const chosen = answer(asking, "outcomes", v.array(rules.outcomeSchema), []);
  const outcomes = chosen.value.slice(0, picks);
  const taken = [...(goals.value ? named : []), ...outcomes];
  const offered = outcomes.length < picks ? offeredOutcomes(asking, taken) : [];
  const left = offered.length > 0 ? picks - outcomes.length : 0;
  const step = { kind: "claim", part: part.id, takeGoals: goals.value, outcomes } as const;

  const picked = outcomes.map((outcome, index) => {
    const key = `${chosen.key}-${index}`;
    const remove = {
      key,
      title: t("edges.scene.form.remove"),
      run: () => chosen.onChange(outcomes.toSpliced(index, 1)),
    };
    return [
      cluster(tag({ label: offerText(scene, part, outcome), tone: "good", remove })),
      outcomeDetail(asking, key, outcome, (changed) => chosen.onChange(chosen.value.with(index, changed)), true),
    ];
  });
  const forfeited = left + (goals.value ? 0 : named.length);
  const label = t("edges.scene.form.forfeit");
  const forfeit: Button = {
    key: "scene-forfeit",
    label,
    run: async () => (await confirm(label, tn("edges.scene.form.unspent", forfeited), label)) && playInstead(step),
  };
  const promised = named.map((outcome) => outcomeText(scene, part.id, outcome)).join("; ");
  return {
    fields: [
      promised && check({ ...goals, label: promised, hint: t("edges.scene.form.takeGoals") }),
      stack(picked),
      left > 0 && [
        text(tn("edges.scene.form.pick", left), "strong"),
        offers(asking, offered, taken, (outcome) => chosen.onChange([...outcomes, outcome])),
      ],
    ],
    step: () => step,
    label: t("edges.scene.form.claim"),
    lacks: forfeited > 0 ? tn("edges.scene.form.pick", forfeited) : undefined,
    alternatives: [forfeited > 0 && forfeit],
  };
}
