import type { WorldType } from "../../shared/documents.ts";
import type { Document } from "../documents/document.ts";
import { button, h, iconButton } from "../dom.ts";
import { classOf, collectionOf, me } from "../session.ts";
import { createFolderDialog, deleteDialog, ownershipDialog } from "./document-dialogs.ts";
import { drawTree } from "./tree.ts";
import { watch } from "./watch.ts";
import { words } from "./words.ts";

const controls = (document: Document) => [
  me().isGM && iconButton("⚿", `${words.owners}: ${document.name}`, () => ownershipDialog(document)),
  me().isGM && iconButton("×", `${words.delete}: ${document.name}`, () => deleteDialog(document)),
];

export function directory(type: WorldType): HTMLElement {
  const { isGM } = me();
  const open = new Set<string>();
  const list = h("div");
  watch([type, "Folder"], () => {
    const documents = collectionOf(type).filter(({ visible }) => visible);
    const folders = collectionOf("Folder").filter((folder) => folder.type === type);
    list.replaceChildren(drawTree({ documents, folders, open, controls, showEmptyFolders: isGM }));
  });
  const header = h(
    "div",
    { class: "preview-row" },
    (type === "Actor" || type === "Item") && button(words.create, () => classOf(type).createDialog()),
    button(words.createFolder, () => createFolderDialog(type)),
  );
  return h("div", { class: "directory preview-stack" }, isGM && header, list);
}
