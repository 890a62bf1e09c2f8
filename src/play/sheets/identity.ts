import { textInput, whyBlank } from "../../ui/fields.ts";
import { t } from "../../ui/i18n.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { button, part, type Part } from "../../ui/parts.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import { isActor, update } from "../actors.ts";
import type { SheetMode } from "../game.ts";
import { emblem, portraitOf } from "../look/emblem.ts";
import { actorLookPicker } from "../look/picker.ts";
import { holderOfState, renameState } from "./hand-edits.ts";

export function rename(document: GameActor | GameItem, typed: string): Promise<boolean> {
  const name = typed.trim();
  if (isActor(document)) return world.actors.rename(document, name);
  const holder = holderOfState(document);
  return holder ? renameState(holder, document, name) : update(document, { name });
}

/** Spread it into a text input. */
export const nameField = (document: GameActor | GameItem) => ({
  value: document.name,
  problem: whyBlank,
  onChange: (typed: string) => rename(document, typed),
});

const pickImage = (document: GameActor | GameItem) =>
  world.screen.pickImage(document.img ?? undefined, (img) => void reportingErrors(() => update(document, { img })));

/** The top of a sheet: portrait, name, a line under it, and the switch between play and edit modes. */
export function identity(
  { actor: document, editable, editing, setEditing }: SheetMode & { actor: GameActor | GameItem },
  subtitle: string,
): Part {
  const { name, img } = document;
  const [initial] = new Intl.Segmenter().segment(name.replace(/^[^\p{L}\p{N}]+/u, ""));
  return part("parts/identity", {
    name,
    subtitle,
    isLong: name.length > 24 || /\p{L}{11}/u.test(name),
    emblem: isActor(document) && emblem(portraitOf(document), "large"),
    look: isActor(document) && editing && actorLookPicker(document),
    // Foundry's stock silhouettes say less than an initial does.
    image: img?.startsWith("icons/svg/") ? null : img,
    initial: initial?.segment,
    pick: editing && {
      key: "portrait",
      title: t("core.sheet.portrait"),
      disabled: !world.people.may("browseFiles") && t("core.sheet.portraitDenied"),
      run: () => pickImage(document),
    },
    nameField:
      editing &&
      textInput({ key: "name", label: t("core.sheet.name"), ...nameField(document), hideLabel: true, large: true }),
    mode:
      editable &&
      button({
        key: "mode",
        label: t(editing ? "core.sheet.done" : "core.sheet.edit"),
        run: () => setEditing(!editing),
      }),
  });
}
