import mammoth from "mammoth";
import * as v from "valibot";
import { isHeadingLike } from "../text/headings.ts";
import { oneLine } from "../text/inline.ts";
import { readMarker } from "../text/markers.ts";
import { problem, Unreadable, type Warning } from "../../rules/setting/problems.ts";
import { repackWithinLimit } from "./unpack.ts";

/** The little that we use of mammoth's document tree. */
interface Element {
  type: string;
  value?: string | undefined;
  children?: Element[] | undefined;
  isBold?: boolean | undefined;
  styleId?: string | null | undefined;
  styleName?: string | null | undefined;
  numbering?: { level: string } | null | undefined;
}

const elementSchema: v.GenericSchema<Element> = v.object({
  type: v.string(),
  value: v.optional(v.string()),
  children: v.optional(v.array(v.lazy(() => elementSchema))),
  isBold: v.optional(v.boolean()),
  styleId: v.nullish(v.string()),
  styleName: v.nullish(v.string()),
  numbering: v.nullish(v.object({ level: v.string() })),
});

const documentSchema = v.object({
  children: v.array(elementSchema),
  notes: v.object({ _notes: v.record(v.string(), v.object({ body: v.array(elementSchema) })) }),
});

const childrenOf = (element: Element) => element.children ?? [];
const hasPicture = (element: Element): boolean => element.type === "image" || childrenOf(element).some(hasPicture);
const isAllBold = (element: Element): boolean =>
  element.isBold === true || ((element.value ?? "").trim() === "" && childrenOf(element).every(isAllBold));

function textOf(element: Element): string {
  if (element.type === "tab") return "\t";
  if (element.type === "break") return "\n";
  const text = element.value ?? childrenOf(element).map(textOf).join("");
  return element.type === "paragraph" ? `${text} ` : text;
}

function paragraphText(paragraph: Element): string {
  const text = textOf(paragraph).trim();
  if (text === "") return "";
  const style = /^(?:title|(?:heading|заголовок) ?(\d))$/i.exec(paragraph.styleName ?? paragraph.styleId ?? "");
  if (style) return `${"#".repeat(Math.min(6, Number(style[1] ?? 0) + 1))} ${text}`;
  // Word's own numbers are not in the text. Unnumbered entries count from 1, as Word shows them.
  if (paragraph.numbering) return `${"  ".repeat(Math.min(8, Number(paragraph.numbering.level)))}- ${text}`;
  return isAllBold(paragraph) && !text.includes("\n") ? `**${text}**` : text;
}

function blockTexts(element: Element): string[] {
  if (element.type !== "table") return [paragraphText(element)];
  const rows = childrenOf(element).map(childrenOf);
  // A table whose cells hold whole lists or tables only lays out the page.
  const holdsList = (cell: Element) =>
    childrenOf(cell).length > 2 || childrenOf(cell).some(({ type }) => type === "table");
  if (rows.flat().some(holdsList)) return rows.flat().flatMap((cell) => [...childrenOf(cell).flatMap(blockTexts), ""]);
  const cellText = (cell: Element) => oneLine(textOf(cell)).replaceAll("|", "\\|");
  return [rows.map((cells) => `| ${cells.map(cellText).join("| ")}|`).join("\n")];
}

/** Paragraphs are parted by a blank line, except where they run on as a list. */
function joinBlocks(blocks: string[]): string {
  const isEntry = (text: string) => readMarker(text.trimStart()) !== undefined;
  const isBareEntry = (text: string) => !isEntry(text) && isHeadingLike(text);
  const lines = blocks.map((block, index) => {
    const next = blocks[index + 1] ?? "";
    const runsOn = block === "" || next === "" || isEntry(next) || (isBareEntry(block) && isBareEntry(next));
    return runsOn ? block : `${block}\n`;
  });
  return lines.join("\n");
}

async function readTree(archive: Uint8Array) {
  const { buffer } = await repackWithinLimit(archive);
  let tree: unknown;
  // The Node build reads `buffer`, the browser build `arrayBuffer`. We take the tree and leave nothing to convert.
  const input = { buffer, arrayBuffer: new Uint8Array(buffer).slice().buffer };
  await mammoth.convertToHtml(input, {
    includeEmbeddedStyleMap: false,
    transformDocument: (document: object) => {
      tree = document;
      return { ...document, children: [] };
    },
  });
  return v.parse(documentSchema, tree);
}

/** A Word document as the text that its author would have typed in Notepad. Footnotes come last. */
export async function docxToText(archive: Uint8Array): Promise<{ text: string; warnings: Warning[] }> {
  try {
    const { children, notes } = await readTree(archive);
    const elements = [...children, ...Object.values(notes._notes).flatMap(({ body }) => body)];
    return {
      text: joinBlocks(elements.flatMap(blockTexts)),
      warnings: elements.some(hasPicture) ? [problem("picturesSkipped")] : [],
    };
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("damagedDocx");
  }
}
