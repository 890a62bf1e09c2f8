import * as v from "valibot";
import { reportingErrors } from "../notify.ts";

const dragSchema = v.object({ uuid: v.string() });

/** Calls `handler` with any world or compendium document that is dropped on `root`. */
export function onDrop(root: HTMLElement, handler: (document: foundry.abstract.Document.Any) => unknown): void {
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    if (!v.is(dragSchema, data)) return;
    event.preventDefault();
    void reportingErrors(async () => {
      const dropped = await fromUuid(data.uuid);
      return dropped && handler(dropped);
    });
  });
}
