import { actorByRef } from "../../../play/actors.ts";
import { amGM, myId } from "../../../play/people.ts";
import type { Offer } from "../../../rules/pool/table.ts";
import { button, cluster, type Content } from "../../../ui/parts.ts";
import { plays } from "../data/players.ts";
import { t } from "../data/strings.ts";
import { act, playAtTable } from "../play/table-log.ts";

/** The character's player takes or refuses a bad choice; whoever proposed it, or a GM, may withdraw it. */
export function offerButtons({ id, by, to, trait, choice }: Offer): Content {
  const actor = actorByRef(to.id);
  const decline = (label: string) =>
    button({ key: `decline-${id}`, label, style: "quiet", run: () => playAtTable({ type: "decline", offer: id }) });
  if (!actor || !plays(to.id)) return (by === myId() || amGM()) && decline(t("pool.offer.withdraw"));
  const run = () => act(actor, { type: "flaw", trait: trait || choice, offer: id });
  return cluster(button({ key: `accept-${id}`, label: t("pool.offer.accept"), run }), decline(t("pool.offer.decline")));
}
