import type { PackFolder } from "../../shared/protocol.ts";
import { PlainWindow } from "../apps/ask.ts";
import type { Document } from "../documents/document.ts";
import type { Pack } from "../documents/pack.ts";
import { button, h, iconButton } from "../dom.ts";
import { boot, collectionOf, me, session } from "../session.ts";
import { drawTree } from "./tree.ts";
import { words } from "./words.ts";

function packWindow(pack: Pack): PlainWindow {
  const importOne = ({ id }: Document) => collectionOf(pack.documentName).importFromCompendium(pack, id);
  const controls = (document: Document) => [
    me().isGM && iconButton("↓", `${words.import}: ${document.name}`, () => importOne(document)),
  ];
  const draw = async () => {
    await pack.getIndex();
    const folders = pack.folders.contents;
    return drawTree({ documents: await pack.getDocuments(), folders, open: new Set(pack.folders.keys()), controls });
  };
  const position = { width: 320, height: 520, left: 16, top: 80 };
  return new PlainWindow(pack.title, draw, { classes: ["compendium-directory"], position });
}

function packRow(pack: Pack): HTMLElement {
  const app = packWindow(pack);
  const open = button(pack.title, () => app.render({ force: true }), { class: "entry-name" });
  return h("li", { class: "directory-item entry", "data-pack": pack.collection }, open);
}

export function compendia(): HTMLElement {
  const unplaced = new Set([...session.packs.values()].filter((pack) => pack.visible));
  const folderRow = ({ name, packs = [], folders = [] }: PackFolder): HTMLElement => {
    const own = [...unplaced].filter((pack) => packs.includes(pack.metadata.name) && unplaced.delete(pack));
    const list = h("ol", {}, ...folders.map(folderRow), ...own.map(packRow));
    return h("li", { class: "directory-item folder" }, h("details", { open: true }, h("summary", {}, name), list));
  };
  const folders = boot.manifest.packFolders?.map(folderRow) ?? [];
  return h(
    "div",
    { class: "directory" },
    h("ol", { class: "directory-list" }, ...folders, ...[...unplaced].map(packRow)),
  );
}
