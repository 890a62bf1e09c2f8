import { stateData } from "../../../play/data/common-data.ts";
import { givenStateSchema, type GivenState } from "../../../rules/pool/roll.ts";
import { ask } from "../../../ui/dialogs.ts";
import { draft, sendDrafts } from "../../../ui/drafts.ts";
import { choice, select, textInput } from "../../../ui/fields.ts";
import { t as core } from "../../../ui/i18n.ts";
import { button, section, type Content } from "../../../ui/parts.ts";
import { samples } from "../data/character.ts";
import { t, tierOptions, titled } from "../data/strings.ts";
import { resultOf, type Rolled } from "../play/roll-text.ts";
import { samplePicker } from "./basics.ts";

const BLANK_STATE: GivenState = { name: "", polarity: "negative", tier: 0 };

const stateDraft = ({ hand }: Rolled) => draft(`pool.state.${hand.actor.id}`, givenStateSchema, BLANK_STATE);

async function askState(rolled: Rolled): Promise<GivenState | null> {
  const { actor } = rolled.hand;
  const { success } = resultOf(rolled);
  const known = await samples("states");
  const state = stateDraft(rolled);
  const set = (changes: Partial<GivenState>) => state.onChange({ ...state.value, ...changes });
  return ask({
    id: `pool-state-${actor.id}`,
    title: titled(t("pool.result.giveState"), actor),
    present(answer) {
      const { name } = state.value;
      const polarity = success ? "positive" : state.value.polarity;
      const tier = rolled.options.tiers ? state.value.tier : 0;
      const run = () => name.trim() && answer({ name: name.trim(), polarity, tier });
      const options = (["negative", "positive"] as const).map((value) => ({
        value,
        label: core(`core.polarity.${value}`),
        disabled: success && value === "negative" && t("pool.refusal.noHarmOnSuccess"),
      }));
      return section(
        choice({
          key: "polarity",
          label: core("core.item.kind"),
          value: polarity,
          options,
          onChange: (value) => set({ polarity: value }),
        }),
        samplePicker(
          known.filter((item) => stateData(item).polarity === polarity),
          (item) => set({ name: item.name }),
        ),
        textInput({
          key: "state-name",
          label: core("core.states.name"),
          value: name,
          live: true,
          maxLength: 200,
          onChange: (typed) => set({ name: typed }),
          onEnter: run,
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

export const giveStateButton = (rolled: Rolled, give: (state: GivenState) => Promise<boolean> | false): Content =>
  button({
    key: "give-state",
    label: t("pool.result.giveState"),
    style: "small",
    async run() {
      const state = await askState(rolled);
      if (state) await sendDrafts(stateDraft(rolled).name, () => give(state));
    },
  });
