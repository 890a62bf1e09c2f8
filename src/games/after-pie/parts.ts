import { part, type Content, type Part } from "../../ui/parts.ts";

export interface Figure {
  label: string;
  value: string | number;
  /** Ruled off from the lines above it. */
  total?: boolean;
}

/** Small tables of named numbers, side by side where they fit. */
export const figures = (...groups: Figure[][]): Part => part("after-pie/figures", { groups });

/** Only a picture: say the numbers beside it. */
export const meter = ({ value, max }: { value: number; max: number }): Part =>
  part("after-pie/meter", { percent: Math.round((100 * value) / max) });

/** Fields and buttons in one row. */
export const line = (...children: Content[]): Part => part("after-pie/line", { children });

/** Number fields in even columns. */
export const grid = (...children: Content[]): Part => part("after-pie/line", { children, even: true });
