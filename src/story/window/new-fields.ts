const FIELD = "input[type=text], textarea, select";

/**
 * A choice may add a field below the edge of a long form. Call what this gives after each drawing, and it scrolls there,
 * unless the whole form is new or its writer is typing.
 */
export function revealingNewFields(pane: HTMLElement): () => void {
  let known: Element[] = [];
  return () => {
    const fields = [...pane.querySelectorAll(FIELD)];
    const isSameForm = known.length > 0 && known.every((field) => fields.includes(field));
    const added = fields.find((field) => !known.includes(field));
    known = fields;
    if (isSameForm && !pane.querySelector(`:is(${FIELD}):focus`)) added?.scrollIntoView({ block: "nearest" });
  };
}
