import { refOf } from "../../../play/actors.ts";
import { heldStates, recordOf } from "../../../play/ledger/items.ts";
import { refreshGain, type CharacterAction } from "../../../rules/pool/character-actions.ts";
import { fills } from "../../../rules/pool/index.ts";
import { listDraft, textDraft } from "../../../ui/drafts.ts";
import { multiChoice, select } from "../../../ui/fields.ts";
import { button, section, text } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { poolOf } from "../data/character.ts";
import { t } from "../data/strings.ts";
import { actionsMove } from "../play/table.ts";
import { askMove, asOptions, dialogFor } from "./ask-move.ts";

export function askRefresh(actors: readonly GameActor[]): Promise<boolean> {
  const { name, title } = dialogFor("refresh", t("pool.refresh.name"), actors);
  const absent = listDraft(`pool.${name}.absent`);
  const clearing = (actor: GameActor) => textDraft(`pool.${name}.${refOf(actor)}`);
  const refreshOf = (actor: GameActor): [GameActor, CharacterAction] => {
    const item = heldStates(actor).find(({ id }) => id === clearing(actor).value)?.item;
    return [actor, { type: "refresh", pool: poolOf(actor), cleared: item ? recordOf(item) : null }];
  };
  const fields = (actor: GameActor) => {
    const states = heldStates(actor).flatMap((state) => (state.item ? [{ value: state.id, label: state.name }] : []));
    const label = t("pool.refresh.gain", { name: actor.name, dice: refreshGain(poolOf(actor), fills.latest) });
    const options = [{ value: "", label: t("pool.refresh.keep") }, ...states];
    return states.length > 0
      ? select({ key: `clear-${refOf(actor)}`, label, options, ...clearing(actor) })
      : text(label, "muted");
  };
  return askMove(name, title, (answer) => {
    const present = actors.filter((actor) => actors.length === 1 || !absent.value.includes(refOf(actor)));
    return section(
      text(t("pool.refresh.hint", { dice: fills.current.fullPool })),
      actors.length > 1 &&
        multiChoice({
          key: "actor",
          label: t("pool.refresh.who"),
          options: asOptions(actors),
          value: present.map(refOf),
          onChange: (ids) => absent.onChange(actors.map(refOf).filter((id) => !ids.includes(id))),
        }),
      present.map(fields),
      button({
        key: "confirm",
        label: t("pool.refresh.confirm"),
        style: "primary",
        disabled: present.length === 0 && t("pool.refusal.nobodyChosen"),
        run: () => answer(actionsMove(present.map(refreshOf))),
      }),
    );
  });
}
