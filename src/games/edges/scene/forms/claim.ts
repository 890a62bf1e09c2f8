import * as v from "valibot";
import type { Outcome, Preview } from "../../../../rules/edges/scene/index.ts";
import { chips, type Chip } from "../../../../story/composer.ts";
import { dotted } from "../../../../story/strings.ts";
import { confirm } from "../../../../ui/dialogs.ts";
import { check } from "../../../../ui/fields.ts";
import { cluster, labelled, stack, tag, text, type Button, type Content } from "../../../../ui/parts.ts";
import { t, tn } from "../../play/strings.ts";
import { outcomeText } from "../scene-text.ts";
import { answer, type Asking, type Form, type Subject } from "./form.ts";
import { offeredOutcomes, offerText, outcomeDetail } from "./pickers.ts";
import * as rules from "../../../../rules/edges/scene/index.ts";

/** Round 7. */

export const changeText = ({ before, after }: Preview): string =>
  typeof before === "number" ? `${before} → ${Number(after)}` : "";

export const endingText = ({ ends }: Preview): string | null => ends && t(`edges.scene.form.ends.${ends}`);

/** The picks for a draw and those for a win may be asked for side by side. */
const suffixOf = ({ scene }: Subject) => (scene.verdict?.kind === "draw" ? "-draw" : "");

/** A chip for each outcome, grouped by whom it touches, with the value before and after. */
function offers(
  asking: Subject,
  offered: Outcome[],
  taken: readonly Outcome[],
  add: (outcome: Outcome) => void,
): Content {
  const { scene, part } = asking;
  const chipFor = (outcome: Outcome): Chip => {
    const preview = rules.previewOutcome(scene, part, taken, outcome);
    const what = "state" in outcome ? outcome.state.name : outcome.parameter;
    return {
      key: `offer-${outcome.kind}-${what}-${part.id}-${rules.subjectOf(part.id, outcome)}${suffixOf(asking)}`,
      label: offerText(scene, part, outcome, false),
      price: preview ? dotted(changeText(preview), endingText(preview)) : undefined,
      run: () => add(outcome),
    };
  };
  return [part, ...scene.parts.filter((other) => other !== part)].map(({ id, figure }) => {
    const own = offered.filter((outcome) => rules.subjectOf(part.id, outcome) === id);
    return own.length > 0 && labelled(figure.name, chips(figure.name, own.map(chipFor)));
  });
}

/** The outcomes that a participant's goals have named. */
export const promisedText = ({ scene, part }: Subject): string =>
  rules
    .dueTo(scene, part)
    .named.map((outcome) => outcomeText(scene, part.id, outcome))
    .join("; ");

/** The free picks, and how many of them are `left` to make. */
export function askOutcomes(
  asking: Subject,
  takesGoals: boolean,
): { outcomes: Outcome[]; left: number; fields: Content } {
  const { scene, part } = asking;
  const { named, picks } = rules.dueTo(scene, part);
  const chosen = answer(asking, `outcomes${suffixOf(asking)}`, v.array(rules.outcomeSchema), []);
  const outcomes = chosen.value.slice(0, picks);
  const taken = [...(takesGoals ? named : []), ...outcomes];
  const offered = outcomes.length < picks ? offeredOutcomes(asking, taken) : [];
  const left = offered.length > 0 ? picks - outcomes.length : 0;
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
  const toPick = left > 0 && [
    text(tn("edges.scene.form.pick", left), "strong"),
    offers(asking, offered, taken, (outcome) => chosen.onChange([...outcomes, outcome])),
  ];
  return { outcomes, left, fields: [stack(picked), toPick] };
}

export function claimForm(asking: Asking): Form {
  const { scene, part, playInstead } = asking;
  const goals = answer(asking, "take-goals", v.boolean(), true);
  const { outcomes, left, fields } = askOutcomes(asking, goals.value);
  const step = { kind: "claim", part: part.id, takeGoals: goals.value, outcomes } as const;
  const forfeited = left + (goals.value ? 0 : rules.dueTo(scene, part).named.length);
  const label = t("edges.scene.form.forfeit");
  const forfeit: Button = {
    key: "scene-forfeit",
    label,
    run: async () => (await confirm(label, tn("edges.scene.form.unspent", forfeited), label)) && playInstead(step),
  };
  const promised = promisedText(asking);
  return {
    fields: [promised && check({ ...goals, label: promised, hint: t("edges.scene.form.takeGoals") }), fields],
    step: () => step,
    label: t("edges.scene.form.claim"),
    lacks: forfeited > 0 ? tn("edges.scene.form.pick", forfeited) : undefined,
    alternatives: [forfeited > 0 && forfeit],
  };
}
