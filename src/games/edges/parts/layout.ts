import { part, type Content, type Part } from "../../../ui/parts.ts";

/** Groups of our own, laid out in styles/edges/table.scss. */
const group =
  (style: string) =>
  (...children: Content[]): Part =>
    part("parts/group", { style, children });

/** A field with its buttons beside it. */
export const fieldLine = group("field-line");
/** A parameter being edited, over its tick. */
export const numberBox = group("number-box");
/** Stays in sight at the foot of a long window. */
export const footer = group("footer");
