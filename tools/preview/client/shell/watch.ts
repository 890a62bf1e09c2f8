import type { DocumentType } from "../../shared/documents.ts";
import { Hooks } from "../hooks.ts";

/** Draws now, and again once after each batch of changes to documents of these types. */
export function watch(types: DocumentType[], draw: () => void): void {
  let due = false;
  const schedule = () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      draw();
    });
  };
  for (const type of types) for (const action of ["create", "update", "delete"]) Hooks.on(action + type, schedule);
  draw();
}
