import { actorByRef } from "../../../play/actors.ts";
import type { LogCard } from "../../../play/log/log-card.ts";
import { amGM, myId } from "../../../play/people.ts";
import type { Step } from "../../../rules/log/index.ts";
import type { TableMove, TableState } from "../../../rules/pool/index.ts";
import type { Offer } from "../../../rules/pool/table.ts";
import { button, cluster, section, text, type Content } from "../../../ui/parts.ts";
import { plays } from "../data/players.ts";
import { t } from "../data/strings.ts";
import type { TableLog } from "../play/logs.ts";
import { playAtTable } from "../play/logs.ts";
import { describeStep } from "../play/table-text.ts";
import { act, isPrivate, whyNotTakeBack } from "../play/table.ts";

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

/** The character's player takes or refuses a bad choice; whoever proposed it, or a GM, may withdraw it. */
export function offerButtons({ id, by, to, trait, choice }: Offer): Content {
  const actor = actorByRef(to.id);
  const decline = (label: string) =>
    button({ key: `decline-${id}`, label, style: "quiet", run: () => playAtTable({ type: "decline", offer: id }) });
  if (!actor || !plays(to.id)) return (by === myId() || amGM()) && decline(t("pool.offer.withdraw"));
  const run = () => act(actor, { type: "flaw", trait: trait || choice, offer: id });
  return cluster(button({ key: `accept-${id}`, label: t("pool.offer.accept"), run }), decline(t("pool.offer.decline")));
}
