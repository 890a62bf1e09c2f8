import type { Data } from "../world/casts.ts";
import { ensure, eventually } from "./probe.ts";

/** What the probes do in place of a user's hand. */

/** Opens the document's sheet, hands its content to `use`, and closes it. */
export async function inSheet(
  document: Actor.Implementation | Item.Implementation,
  use?: (content: Element, editor: Element) => Promise<unknown>,
): Promise<void> {
  const sheet = document.sheet;
  ensure(sheet instanceof foundry.applications.api.ApplicationV2, `${document.type} has no sheet`);
  await sheet.render({ force: true });
  try {
    const content = await eventually(
      () => sheet.element.querySelector(".window-content > .grani > *"),
      `the sheet of ${document.type} is empty, or not ours`,
    );
    const editor = await eventually(
      () => sheet.element.querySelector("prose-mirror:defined"),
      "the sheet has no rich-text editor",
    );
    await use?.(content, editor);
  } finally {
    await sheet.close({ animate: false });
  }
}

export function dropOn(target: Element, data: Data): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(data));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

export async function press(within: Element, selector: string): Promise<void> {
  (await eventually(() => within.querySelector<HTMLElement>(selector), `nothing matches ${selector}`)).click();
}
