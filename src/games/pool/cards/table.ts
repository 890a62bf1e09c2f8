import type { LogCard } from "../../../play/log/log-card.ts";
import type { Step } from "../../../rules/log/index.ts";
import type { TableMove, TableState } from "../../../rules/pool/index.ts";
import { button, section, text, type Content } from "../../../ui/parts.ts";
import { t } from "../data/strings.ts";
import { offerButtons } from "../parts/offers.ts";
import { isPrivate, type TableLog } from "../play/table-log.ts";
import { describeStep } from "../play/table-text.ts";
import { whyNotTakeBack } from "../play/take-back.ts";

/** The button stands on the card of the move that it undoes, and on no other. */
function record(log: TableLog, step: Step<TableMove, TableState>): Content {
  const offer = log.state.offers.find(({ id }) => id === step.id);
  const mayTakeBack = log.mayTakeBack && log.steps.at(-1)?.id === step.id;
  return section(
    text(describeStep(step) ?? ""),
    offer && offerButtons(offer),
    mayTakeBack &&
      !offer &&
      button({
        key: "take-back",
        label: t("pool.table.takeBack"),
        style: "quiet",
        disabled: whyNotTakeBack(step),
        run: () => log.takeBack(step.id),
      }),
  );
}

export const tableCard: LogCard<TableMove, TableState> = {
  summary: (_log, step) => (isPrivate(step.move) ? null : describeStep(step)),
  record,
  live: () => null,
};
