import type { Layout } from "../../rules/setting/corrections.ts";
import type { Warning } from "../../rules/setting/problems.ts";
import type { Line } from "../text/lines.ts";

/** What stands round a grid, and what was said of it. */
export interface Context {
  /** The heading above the grid, if no list has taken it. */
  above: Line | undefined;
  /** The line straight above the grid. */
  lead: Line | undefined;
  /** Whether another grid follows at once, so that each is known by its own label. */
  isStacked: boolean;
  /** The author's own word on the columns. */
  layout: Layout | undefined;
  /** Whether its columns were asked about with an earlier group. */
  isAsked?: boolean;
  warnings: Warning[];
}
