import pLimit from "p-limit";
import { addPage, pagesOf, sharedJournals } from "../../foundry/adapters/journal.ts";
import { flagsOf } from "../../foundry/casts.ts";
import { update } from "../../foundry/documents.ts";
import { SYSTEM } from "../../foundry/system-id.ts";
import { loadMarks } from "../marks/prose.ts";
import type { Scene } from "../model.ts";
import { chapter } from "./passages.ts";
import { TEXT_FORMATS, writePassage } from "./text.ts";

/** The chronicle in Foundry's journal: a page for each closed scene, which can always be written again. */

async function writePage(scene: Scene): Promise<unknown> {
  const pages = sharedJournals("chronicle").flatMap(pagesOf);
  const page = pages.find((each) => flagsOf(each).scene === scene.id);
  const content = Array.from(chapter(scene), (passage) => writePassage(passage, TEXT_FORMATS.journal)).join("");
  const data = { name: scene.title, text: { content }, flags: { [SYSTEM]: { scene: scene.id } } };
  if (page) return update(page, data);
  // After every other page, whatever this client's clock says.
  const sort = pages.reduce((last, each) => Math.max(last, each.sort), 0) + 1;
  return addPage("chronicle", () => ({ ...data, sort }));
}

const inTurn = pLimit(1);

export async function writeUp(scene: Scene): Promise<void> {
  await loadMarks();
  await inTurn(() => writePage(scene));
}
