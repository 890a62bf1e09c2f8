import { listOf, signed } from "../../../foundry/i18n.ts";
import { type Deed, experienceOf, refreshGain } from "../../../rules/pool/character-actions.ts";
import { levelIn, type Quality, type TableMove, type TableState, TIERS } from "../../../rules/pool/index.ts";
import { topTier } from "../../../rules/pool/model.ts";
import { shownTier } from "../data.ts";
import { dotted, t, tn } from "../strings.ts";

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

export function describeDeed(deed: Deed): string {
  switch (deed.type) {
    case "create":
      return t("pool.deed.create", { budget: deed.budget, spent: deed.budget - experienceOf(deed) });
    case "grow": {
      const { before, after, change, reason } = deed;
      const values = { was: before?.name ?? "", name: after?.name ?? "", levels: after ? describeLevels(after) : "" };
      return dotted(t(`pool.deed.${change}`, values), reason);
    }
    case "strike":
      return t(deed.achieved ? "pool.deed.achieved" : "pool.deed.betrayed", {
        name: deed.flag.name,
        marks: deed.marks,
      });
    case "takeFlag":
      return t("pool.deed.takeFlag", { name: deed.name });
    case "flaw":
      return t("pool.deed.flaw", { name: deed.trait });
    case "refresh":
      return dotted(
        t("pool.deed.refresh", { dice: refreshGain(deed.pool) }),
        deed.cleared && t("pool.deed.cleared", { name: deed.cleared.name }),
      );
    case "give":
      return t("pool.deed.give", { name: deed.to.name });
  }
}

export function describeMove(move: TableMove, { session }: TableState): string {
  if (move.type === "start" || move.type === "end")
    return t(`pool.session.${move.type}ed`, { number: session?.number ?? 0 });
  if (move.type === "act") {
    const lines = move.deeds.map(({ actor, deed }) => {
      const by = experienceOf(deed);
      return dotted(
        `${actor.name}: ${describeDeed(deed)}`,
        by !== 0 && t("pool.experience.change", { by: signed(by) }),
      );
    });
    return lines.join("\n");
  }
  const names = listOf(move.actors.map(({ name }) => name));
  if (move.type === "award")
    return dotted(`${names}: ${t("pool.experience.change", { by: signed(move.amount) })}`, move.reason);
  return dotted(`${names}: ${tn("pool.fanMail.dealt", move.amount)}`, move.ownDie && t("pool.fanMail.ownDie"));
}
