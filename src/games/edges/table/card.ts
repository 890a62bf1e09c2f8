import type { LogCard } from "../../../play/log/log-card.ts";
import type { Table, TableMove } from "../../../rules/edges/table/index.ts";
import { postPart } from "../../../story/post.ts";
import { section } from "../../../ui/parts.ts";
import { describeStep } from "../play/table-text.ts";
import { tablePost } from "./posts.ts";

export const tableCard: LogCard<TableMove, Table> = {
  // A scene announces itself.
  summary: (_log, step) => (step.move?.action.type === "open" ? null : describeStep(step)),
  record: (log, step) => section(postPart(tablePost(step), { scene: log.id, isOnCard: true })),
  live: () => null,
};
