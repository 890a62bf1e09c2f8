import * as v from "valibot";
import { ask, confirm } from "../../ui/dialogs.ts";
import { draft, textDraft } from "../../ui/drafts.ts";
import { choice, textInput } from "../../ui/fields.ts";
import { t } from "../../ui/i18n.ts";
import {
  button,
  cluster,
  labelled,
  section,
  smallButton,
  tag,
  type Content,
  type Control,
  type Part,
} from "../../ui/parts.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { openSheet } from "../actors.ts";
import { POLARITIES, type Polarity } from "../data/kinds.ts";
import type { SheetContext } from "../game.ts";
import { heldStates, mayGainState, stateGain, stateRemoval, type HeldState } from "../ledger/items.ts";
import type { SheetWrite } from "../log/outbox.ts";
import { editItems } from "./hand-edits.ts";

/** Parts that show an actor's items. */

/** Opens the item's sheet, and can be dragged to another sheet or to a new place on this one. */
export const openItem = (item: GameItem): Control => ({
  key: `open-${item.id}`,
  run: () => openSheet(item),
  drag: { type: "Item", uuid: item.uuid },
});

export const deleteItemButton = (actor: GameActor, item: GameItem): Part =>
  button({
    key: `delete-${item.id}`,
    label: "✕",
    title: t("core.item.delete", { name: item.name }),
    style: "small",
    run: async () =>
      (await confirm(item.name, t("core.item.deleteQuestion", { name: item.name }), t("core.delete"), actor)) &&
      editItems(actor, "removed", item.name, { deletedItem: item.id }),
  });

export const stateTag = ({ name, polarity }: Pick<HeldState, "name" | "polarity">, controls: object = {}): Part =>
  tag({
    label: `${polarity === "positive" ? "+" : "−"} ${name}`,
    tone: polarity === "positive" ? "good" : "bad",
    ...controls,
  });

type Suggestions = (polarity: Polarity) => readonly string[];

/** Asks for a state, typed or picked from `suggestions`. */
export function askState(
  suggestions?: Suggestions,
  about?: GameActor,
): Promise<{ name: string; polarity: Polarity } | null> {
  const drafts = `state.${about?.uuid ?? ""}.`;
  const [name, polarity] = [textDraft(`${drafts}name`), draft(`${drafts}polarity`, v.picklist(POLARITIES), "positive")];
  return ask({
    id: "state",
    about,
    title: t("core.states.addTitle"),
    present(answer) {
      const give = (chosen: string) => {
        name.clear();
        return answer({ name: chosen.trim(), polarity: polarity.value });
      };
      const run = () => name.value.trim() && give(name.value);
      const options = POLARITIES.map((value) => ({ value, label: t(`core.polarity.${value}`) }));
      const suggested = [...new Set(suggestions?.(polarity.value))].slice(0, 40);
      const disabled = !name.value.trim() && t("core.field.empty");
      return section(
        choice({ key: "polarity", label: t("core.item.kind"), options, ...polarity }),
        cluster(suggested.map((label, at) => smallButton(`pick-${at}`, label, () => give(label)))),
        textInput({ key: "state-name", label: t("core.states.name"), ...name, onEnter: run }),
        button({ key: "confirm", label: t("core.states.confirm"), style: "primary", disabled, run }),
      );
    },
  });
}

/** The actor's states as tags. They come and go in play, so both modes can add and remove them. */
export function statesSection(
  { actor, editable }: SheetContext,
  options: {
    suggestions?: Suggestions;
    /** Replaces the usual way of making and announcing a change. */
    edit?: (change: "added" | "removed", name: string, write: SheetWrite) => unknown;
    /** The states to show, where they are not those on the sheet. */
    held?: HeldState[];
    /** Replaces the usual way of asking for a state. */
    add?: () => unknown;
    /** Shown after a state's name. */
    suffix?: (state: HeldState) => string;
  } = {},
): Content {
  const states = options.held ?? heldStates(actor);
  const { edit = (...given) => editItems(actor, ...given) } = options;
  const remove = (state: HeldState): Control => ({
    key: `remove-${state.id}`,
    title: t("core.states.remove", { name: state.name }),
    async run() {
      const { name, description } = state;
      const question = t("core.item.deleteQuestion", { name });
      if (description && !(await confirm(name, question, t("core.delete"), actor))) return;
      await edit("removed", name, stateRemoval(actor, state));
    },
  });
  const add = async () => {
    const state = await askState(options.suggestions, actor);
    if (!state || !mayGainState(actor, state.name)) return;
    await edit("added", state.name, stateGain(actor, { name: state.name, system: { polarity: state.polarity } }));
  };
  return (
    (editable || states.length > 0) &&
    section(
      labelled(
        t("core.states.title"),
        cluster(
          states.map((state) =>
            stateTag(
              { ...state, name: `${state.name} ${options.suffix?.(state) ?? ""}`.trim() },
              { open: state.item && openItem(state.item), remove: editable && remove(state) },
            ),
          ),
          editable && tag({ label: t("core.states.add"), open: { key: "add-state", run: options.add ?? add } }),
        ),
      ),
    )
  );
}
