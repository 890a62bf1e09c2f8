import { update, type GameActor, type GameItem } from "../documents.ts";
import type { SheetContext } from "../game.ts";
import { t } from "../i18n.ts";
import { emblem, portraitOf } from "../look/emblem.ts";
import { actorLookPicker } from "../look/picker.ts";
import { reportingErrors } from "../notify.ts";
import { textInput, whyBlank } from "../view/fields.ts";
import { button, part, type Part } from "../view/parts.ts";

/** A token's actor renames its token. A prototype token that had the actor's name takes the new one. */
export const rename = async (document: GameActor | GameItem, typed: string): Promise<boolean> => {
  const name = typed.trim();
  if ("token" in document && document.token)
    return (await update(document, { name })) && update(document.token, { name });
  const follows = "prototypeToken" in document && document.prototypeToken.name === document.name;
  return update(document, follows ? { name, prototypeToken: { name } } : { name });
};

/** Spread it into a text input. */
export const nameField = (document: GameActor | GameItem) => ({
  value: document.name,
  problem: whyBlank,
  onChange: (typed: string) => rename(document, typed),
});

function pickImage(document: GameActor | GameItem): Promise<unknown> {
  const callback = (img: string) => void reportingErrors(() => update(document, { img }));
  return new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? undefined,
    callback,
  }).browse();
}

/** The top of a sheet: portrait, name, a line under it, and the switch between play and edit modes. */
export function identity(
  { actor: document, editable, editing, setEditing }: Omit<SheetContext, "actor"> & { actor: GameActor | GameItem },
  subtitle: string,
): Part {
  const { name, img } = document;
  const isActor = "prototypeToken" in document;
  const [initial] = new Intl.Segmenter().segment(name.replace(/^[^\p{L}\p{N}]+/u, ""));
  return part("parts/identity", {
    name,
    subtitle,
    isLong: name.length > 24 || /\p{L}{11}/u.test(name),
    emblem: isActor && emblem(portraitOf(document), "large"),
    look: isActor && editing && actorLookPicker(document),
    // Foundry's stock silhouettes say less than an initial does.
    image: img?.startsWith("icons/svg/") ? null : img,
    initial: initial?.segment,
    pick: editing && {
      key: "portrait",
      title: t("core.sheet.portrait"),
      disabled: !game.user.can("FILES_BROWSE") && t("core.sheet.portraitDenied"),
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
