import { signed, t as core } from "../../../foundry/i18n.ts";
import { ask } from "../../../foundry/view/dialogs.ts";
import { draft } from "../../../foundry/view/drafts.ts";
import { choice, select, textInput } from "../../../foundry/view/fields.ts";
import { button, type Content, header, notice, section, stack, text, verdict } from "../../../foundry/view/parts.ts";
import type { Effect } from "../../../rules/log/index.ts";
import { COUNTERS, narrator, type Options, outcome, type Side, type Terms } from "../../../rules/pool/index.ts";
import { type GivenState, givenStateSchema } from "../../../rules/pool/roll.ts";
import { servingTier, taskEffects } from "../../../rules/pool/task.ts";
import { box, diceBySource } from "../parts.ts";
import { dotted, t, tierOptions, tn } from "../strings.ts";
import { describeTerms } from "./terms.ts";

/** A roll whose dice have fallen, whether it stands on a log or was hidden. */
export interface Rolled extends Side {
  options: Options;
  intent: string;
  terms: Terms;
  faces: number[];
  waived: boolean;
}

const outcomeOf = ({ faces, terms, options }: Rolled) => outcome(faces, terms, options);

function resultName(rolled: Rolled): string {
  const { narration, success } = outcomeOf(rolled);
  return t(`pool.result.${narration ?? (success ? "success" : "failure")}`);
}

export const summarize = (rolled: Rolled): string =>
  dotted(
    rolled.hand.actor.name,
    tn("pool.hits", outcomeOf(rolled).hits),
    describeTerms(rolled.terms),
    resultName(rolled),
  );

export function mayWaive(rolled: Rolled): boolean {
  const { narration } = outcomeOf(rolled);
  return narration !== null && narrator(narration) === "player" && !rolled.waived;
}

/** What the effects did to these sides' pools and flags. */
export function describePayment(effects: readonly Effect[], sides: readonly Side[]): string {
  const actors = sides.flatMap(({ hand, helpers }) => [hand.actor, ...helpers]);
  const lines = effects.map((effect) => {
    if (effect.kind !== "add") return null;
    const name = actors.find(({ id }) => id === effect.actor)?.name ?? "";
    if (effect.counter === COUNTERS.dice) return t("pool.result.pool", { name, by: signed(effect.by) });
    return t("pool.result.mark", {
      name: sides.find(({ hand }) => hand.actor.id === effect.actor)?.hand.flag?.name ?? "",
    });
  });
  return dotted(...lines) || t("pool.result.unchanged");
}

export function resultParts(rolled: Rolled): Content {
  const { hand, options, terms, faces, waived } = rolled;
  const { hits, success, narration, kills } = outcomeOf(rolled);
  const tone = narration?.endsWith("But") ? "mixed" : success ? "good" : "bad";
  const teller = waived ? "waived" : narration ? narrator(narration) : "gm";
  return [
    header({ title: hand.actor.name, aside: describeTerms(terms), subtitle: rolled.intent }),
    section(diceBySource(rolled, options, servingTier(terms), faces)),
    section(
      box("verdict", verdict(resultName(rolled), tone), text(tn("pool.hits", hits), "strong")),
      kills !== null &&
        text(dotted(t("pool.result.kills", { kills }), !success && t("pool.result.hordeStrikes")), "strong"),
      stack(
        text(t(`pool.teller.${teller}`, { name: hand.actor.name })),
        narration && text(t(`pool.how.${narration}`), "muted"),
      ),
      !success &&
        (terms.stakes
          ? text(t("pool.terms.cost", { stakes: terms.stakes }), "narration")
          : options.stakesFirst && notice(t("pool.result.noStakes"))),
      text(describePayment(taskEffects(rolled, faces, terms, options), [rolled]), "muted"),
    ),
  ];
}

export const waiveButton = (run: () => unknown): Content =>
  button({ key: "waive", label: t("pool.result.waive"), style: "small", run });

function askState(rolled: Rolled): Promise<GivenState | null> {
  const { success } = outcomeOf(rolled);
  const state = draft<GivenState>("pool.state", givenStateSchema, { name: "", polarity: "negative", tier: 0 });
  const set = (changes: Partial<GivenState>) => state.onChange({ ...state.value, ...changes });
  return ask({
    id: "pool-state",
    title: t("pool.result.giveState"),
    present(answer) {
      const { name } = state.value;
      const polarity = success ? "positive" : state.value.polarity;
      const tier = rolled.options.tiers ? state.value.tier : 0;
      const run = () => name.trim() && (state.clear(), answer({ name: name.trim(), polarity, tier }));
      const options = (["negative", "positive"] as const).map((value) => ({
        value,
        label: core(`core.polarity.${value}`),
        disabled: success && value === "negative" && t("pool.refusal.noHarmOnSuccess"),
      }));
      return section(
        textInput({
          key: "state-name",
          label: core("core.states.name"),
          value: name,
          live: true,
          onChange: (typed) => set({ name: typed }),
          onEnter: run,
        }),
        choice({
          key: "polarity",
          label: core("core.item.kind"),
          value: polarity,
          options,
          onChange: (value) => set({ polarity: value }),
        }),
        rolled.options.tiers &&
          select({
            key: "tier",
            label: t("pool.tier.label"),
            value: tier,
            options: tierOptions(),
            onChange: (value) => set({ tier: value }),
          }),
        button({
          key: "confirm",
          label: t("pool.result.giveState"),
          style: "primary",
          disabled: !name.trim() && core("core.field.empty"),
          run,
        }),
      );
    },
  });
}

export const giveStateButton = (rolled: Rolled, give: (state: GivenState) => unknown): Content =>
  button({
    key: "give-state",
    label: t("pool.result.giveState"),
    style: "small",
    async run() {
      const state = await askState(rolled);
      return state && give(state);
    },
  });
