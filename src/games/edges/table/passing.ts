import { myId } from "../../../play/people.ts";
import type { Button } from "../../../ui/parts.ts";
import { t } from "../play/strings.ts";
import { control, tableLog } from "../play/table-log.ts";

/** A pass or a skip can be taken back until somebody follows it. */
export function takeBack(): Button | false {
  const log = tableLog();
  const step = log?.steps.at(-1);
  const run = () => log?.takeBack(step?.id);
  return (
    !!log?.mayTakeBack && step?.move?.action.type === "pass" && { key: "unpass", label: t("edges.table.takeBack"), run }
  );
}

export const passButton = (): Button => ({
  key: "pass",
  label: t("edges.table.pass"),
  ...control({ type: "pass", player: myId() }),
});
