import type { Step } from "../../../rules/log/index.ts";
import { experienceOf, refreshGain, type CharacterAction } from "../../../rules/pool/character-actions.ts";
import { levelIn, TIERS, type Quality, type TableMove, type TableState } from "../../../rules/pool/index.ts";
import { topTier, type Named } from "../../../rules/pool/model.ts";
import type { Claim } from "../../../rules/pool/table-moves.ts";
import { dotted } from "../../../story/strings.ts";
import { listOf, signed } from "../../../ui/i18n.ts";
import { shownTier } from "../data/character.ts";
import { t, tn } from "../data/strings.ts";

type TableStep = Step<TableMove, TableState>;

/** "level 4", or a level for each tier in which it differs from the next one up. */
export function describeLevels(quality: Quality): string {
  const top = shownTier(topTier(quality));
  if (top === 0) return t("pool.quality.level", { level: quality.aspects.length });
  const tiers = [...Array(top + 1).keys()].filter((tier) => levelIn(quality, tier) > levelIn(quality, tier + 1));
  return tiers
    .toReversed()
    .map((tier) => t(`pool.level.${TIERS[tier] ?? "ordinary"}`, { level: levelIn(quality, tier) }))
    .join(", ");
}

export function describeAction(action: CharacterAction, rules: number | undefined): string {
  switch (action.type) {
    case "create":
      return t("pool.action.create", { budget: action.budget, spent: action.budget - experienceOf(action) });
    case "grow": {
      const { before, after, change, reason } = action;
      const values = { was: before?.name ?? "", name: after?.name ?? "", levels: after ? describeLevels(after) : "" };
      return dotted(t(`pool.action.${change}`, values), reason);
    }
    case "strike":
      return t(action.achieved ? "pool.action.achieved" : "pool.action.betrayed", {
        name: action.flag.name,
        marks: action.marks,
      });
    case "takeFlag":
      return t("pool.action.takeFlag", { name: action.name });
    case "flaw":
      return t("pool.action.flaw", { name: action.trait });
    case "refresh":
      return dotted(
        t("pool.action.refresh", { dice: refreshGain(action.pool, rules) }),
        action.cleared && t("pool.action.cleared", { name: action.cleared.name }),
      );
    case "give":
      return t("pool.action.give", { name: action.to.name });
    case "retire":
      return dotted(t("pool.action.retire"), action.farewell);
    case "return":
      return t("pool.action.return");
  }
}

function describeClaim({ actor, deed: action }: Claim, rules: number | undefined): string {
  const by = experienceOf(action);
  const change = by !== 0 && t("pool.experience.change", { by: signed(by) });
  return dotted(`${actor.name}: ${describeAction(action, rules)}`, change);
}

const namesOf = ({ actors }: { actors: Named[] }) => listOf(actors.map(({ name }) => name));

function describeMove(move: TableMove, { rules, before, after }: TableStep): string {
  switch (move.type) {
    case "start":
    case "end":
      return t(`pool.session.${move.type}ed`, { number: after.session?.number ?? 0 });
    case "award":
      return dotted(`${namesOf(move)}: ${t("pool.experience.change", { by: signed(move.amount) })}`, move.reason);
    case "fanMail":
      return dotted(
        `${namesOf(move)}: ${tn("pool.fanMail.dealt", move.amount)}`,
        move.ownDie && t("pool.fanMail.ownDie"),
      );
    case "act":
      return move.deeds.map((claim) => describeClaim(claim, rules)).join("\n");
    case "offer":
      return dotted(t("pool.offer.made", { name: move.to.name, choice: move.choice }), move.trait);
    case "decline":
      return t("pool.offer.declined", { name: before.offers.find(({ id }) => id === move.offer)?.to.name ?? "" });
  }
}

export const describeStep = (step: TableStep): string | null => step.move && describeMove(step.move, step);
