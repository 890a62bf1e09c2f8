import { world } from "../../world/world.ts";
import type { Scene } from "../model.ts";
import { recordHeading, recordOf } from "./record.ts";
import { sectionAsText, TEXT_FORMATS } from "./text.ts";

/** The chronicle in Foundry's journal: a page for each closed scene, which can always be written again. */

export async function writeUp(scene: Scene, stamp: string): Promise<unknown> {
  const chapter = { ...recordHeading(scene), id: scene.id, passages: [...recordOf(scene)] };
  const html = sectionAsText(chapter, TEXT_FORMATS.journal).join("");
  return world.chronicle.write({ scene: scene.id, stamp, title: scene.title, html });
}
