import { deriveId } from "../../rules/log/ids.ts";
import { world } from "../../world/world.ts";
import { loadMarks } from "../marks/prose.ts";
import type { Scene } from "../model.ts";
import { chapter } from "./passages.ts";
import { TEXT_FORMATS, writePassage } from "./text.ts";

/** The chronicle in Foundry's journal: a page for each closed scene, which can always be written again. */

export async function writeUp(scene: Scene): Promise<unknown> {
  await loadMarks();
  const html = Array.from(chapter(scene), (passage) => writePassage(passage, TEXT_FORMATS.journal)).join("");
  return world.chronicle.write({ scene: scene.id, stamp: deriveId(html), title: scene.title, html });
}
