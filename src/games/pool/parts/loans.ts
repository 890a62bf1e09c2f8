import { actorByRef, refOf } from "../../../play/actors.ts";
import { myCharacters } from "../../../play/game.ts";
import type { Ruleset, Side } from "../../../rules/pool/index.ts";
import type { Named } from "../../../rules/pool/model.ts";
import { button, notice, type Content } from "../../../ui/parts.ts";
import { isRetired, named, poolOf } from "../data/character.ts";
import { owns, plays } from "../data/players.ts";
import { t } from "../data/strings.ts";
import { available, whyPromised } from "../play/open-rolls.ts";

interface Loans {
  logId: string;
  /** Everyone in the roll or contest. */
  sides: readonly Side[];
  /** The side to be helped. */
  side: Side;
  whyNot: (helper: Named, pool: number) => string | null;
  lend: (helper: Named, pool: number) => unknown;
  recall: (helperId: string) => unknown;
}

/** This user's buttons for lending a die to one side, or taking it back. */
export function loanButtons({ logId, sides, side, whyNot, lend, recall }: Loans): Content {
  const involved = sides.flatMap(({ hand, helpers }) => [hand.actor, ...helpers].map(({ id }) => id));
  const free = myCharacters("pool").filter(
    (actor) => plays(refOf(actor)) && !isRetired(actor) && !involved.includes(refOf(actor)),
  );
  return [
    free.map((actor) =>
      button({
        key: `lend-${refOf(actor)}-${side.hand.actor.id}`,
        label: t("pool.loan.lend", { name: actor.name }),
        hint: t("pool.loan.price", { pool: poolOf(actor) }),
        style: "wide",
        disabled: whyNot(named(actor), poolOf(actor)) ?? whyPromised(refOf(actor), logId),
        run: () => lend(named(actor), poolOf(actor)),
      }),
    ),
    side.helpers
      .filter(({ id }) => owns(id) || !actorByRef(id))
      .map(({ id, name }) =>
        button({ key: `recall-${id}`, label: t("pool.loan.recall", { name }), style: "quiet", run: () => recall(id) }),
      ),
  ];
}

/** Says so when dice promised to a side have gone elsewhere, or its flag has been struck out. */
export function shortfallNotice(logId: string, side: Side, rules: Ruleset): Content {
  const { hand, helpers } = available(logId, side, rules);
  const { flag, staked } = side.hand;
  return [
    flag && !hand.flag && notice(t("pool.flag.gone", { name: flag.name }), "warning"),
    (hand.staked < staked || helpers.length < side.helpers.length) && notice(t("pool.loan.gone"), "warning"),
  ];
}
