import { refOf } from "../../../play/actors.ts";
import { mayGainState, stateGain } from "../../../play/ledger/items.ts";
import { ask } from "../../../ui/dialogs.ts";
import { textDraft } from "../../../ui/drafts.ts";
import { textInput } from "../../../ui/fields.ts";
import { t as core } from "../../../ui/i18n.ts";
import { button, cluster, section, smallButton } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { change } from "../changes.ts";
import { modifierField } from "../items.ts";
import { t } from "../strings.ts";

const USUAL = ["illness", "sleep", "poison", "magic", "potion"] as const;

export async function askStaminaState(actor: GameActor): Promise<void> {
  const typed = textDraft(`afterPie.state.${refOf(actor)}`);
  let stamina = -1;
  const name = await ask<string>({
    id: "pie-state",
    about: actor,
    title: core("core.states.addTitle"),
    present(answer) {
      const run = () => typed.value.trim() && mayGainState(actor, typed.value) && answer(typed.value.trim());
      const disabled = !typed.value.trim() && core("core.field.empty");
      return section(
        textInput({ key: "state-name", label: core("core.states.name"), maxLength: 100, ...typed, onEnter: run }),
        cluster(
          USUAL.map((key) => {
            const label = t(`afterPie.state.usual.${key}`);
            return smallButton(`pick-${key}`, label, () => typed.onChange(label));
          }),
        ),
        modifierField(stamina, (value) => (stamina = value)),
        button({ key: "confirm", label: core("core.states.confirm"), style: "primary", disabled, run }),
      );
    },
  });
  const system = { polarity: stamina > 0 ? "positive" : "negative", afterPie: { stamina } };
  if (!name) return;
  if (await change(actor, stateGain(actor, { name, system }), { is: "stateAdded", name, stamina })) typed.clear();
}
