import { asData } from "../../shared/data.ts";
import type { WorldType } from "../../shared/documents.ts";
import { ask } from "../apps/ask.ts";
import type { Document } from "../documents/document.ts";
import type { User } from "../documents/user.ts";
import { h, select } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { boot, classOf, collectionOf } from "../session.ts";
import { words } from "./words.ts";

const nameField = () =>
  h("input", { required: true, pattern: ".*\\S.*", "aria-label": words.name, placeholder: words.name });

async function createDialog(type: WorldType, offered?: string[]): Promise<void> {
  const subTypes = Object.keys(boot.manifest.documentTypes?.[type] ?? {}).filter(
    (key) => offered?.includes(key) ?? true,
  );
  const labels = Object.fromEntries(subTypes.map((key) => [key, i18n.localize(`TYPES.${type}.${key}`)]));
  const [name, kind] = [nameField(), select(words.type, labels, "", () => {})];
  if (!(await ask(words.create, name, ...(subTypes.length ? [kind] : [])))) return;
  await classOf(type).create({ name: name.value, type: kind.value }, { renderSheet: true });
}

Hooks.on("preview.createDialog", createDialog);

export async function createFolderDialog(type: WorldType): Promise<void> {
  const name = nameField();
  if (await ask(words.createFolder, name)) await classOf("Folder").create({ name: name.value, type });
}

export async function deleteDialog(document: Document): Promise<void> {
  if (await ask(words.delete, `${words.delete}: ${document.name}?`)) await document.delete();
}

export async function ownershipDialog(document: Document): Promise<void> {
  const levels = { 0: words.none, 1: words.limited, 2: words.observer, 3: words.owner };
  const players = collectionOf<User>("User").filter((user) => !user.isGM);
  const ownership = { ...asData(document._source.ownership) };
  const rows = [{ id: "default", name: words.everyone }, ...players].map(({ id, name }) => {
    const choices = id === "default" ? levels : { ...levels, "": words.asDefault };
    const pick = (level: string) => (level ? (ownership[id] = Number(level)) : delete ownership[id]);
    const chosen = id in ownership ? String(ownership[id]) : "";
    return h("label", { class: "preview-row" }, h("span", {}, name), select(name, choices, chosen, pick));
  });
  if (await ask(`${words.owners}: ${document.name}`, ...rows))
    await document.update({ ownership }, { recursive: false });
}
