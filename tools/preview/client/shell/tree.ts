import type { Document } from "../documents/document.ts";
import { h, type Child } from "../dom.ts";
import { words } from "./words.ts";

interface Tree {
  documents: Document[];
  folders: Document[];
  /** Ids of the open folders, kept by the caller across redraws. */
  open: Set<string>;
  showEmptyFolders?: boolean;
  controls(document: Document): Child[];
}

const byName = (a: Document, b: Document) => a.name.localeCompare(b.name);

const dragSource = (document: Document) => ({
  draggable: "true",
  ondragstart: ({ dataTransfer }: DragEvent) =>
    dataTransfer?.setData("text/plain", JSON.stringify(document.toDragData())),
});

function entry(tree: Tree, document: Document): HTMLElement {
  const onclick = () => document.sheet?.render({ force: true });
  const name = h("button", { type: "button", class: "entry-name", onclick, ...dragSource(document) }, document.name);
  return h("li", { class: "directory-item entry", "data-entry-id": document.id }, name, ...tree.controls(document));
}

function branch(tree: Tree, parent: Document | null): HTMLElement[] {
  const within = (list: Document[]) => list.filter(({ folder }) => folder === parent).sort(byName);
  const folders = within(tree.folders).flatMap((folder) => {
    const inner = branch(tree, folder);
    if (!inner.length && !tree.showEmptyFolders) return [];
    const ontoggle = () => tree.open[details.open ? "add" : "delete"](folder.id);
    const summary = h("summary", dragSource(folder), folder.name);
    const details: HTMLDetailsElement = h(
      "details",
      { open: tree.open.has(folder.id), ontoggle },
      summary,
      h("ol", {}, ...inner),
    );
    return h("li", { class: "directory-item folder", "data-folder-id": folder.id }, details);
  });
  return [...folders, ...within(tree.documents).map((document) => entry(tree, document))];
}

/** Documents in their folders, each of them draggable. */
export function drawTree(tree: Tree): HTMLElement {
  const rows = branch(tree, null);
  return rows.length ? h("ol", { class: "directory-list" }, ...rows) : h("p", { class: "preview-hint" }, words.nothing);
}
