import { actorById, type GameActor } from "../../foundry/documents.ts";
import { signed } from "../../foundry/i18n.ts";
import { defineLog } from "../../foundry/log/define-log.ts";
import { button, pips, row, section, stack, text, verdict, type Content, type Part } from "../../foundry/view/parts.ts";
import { advance, ADVANCE_COST, advanceLogId, NEW_FACET_VALUE } from "../../rules/heroes/index.ts";
import type { AdvanceMove, Purchase } from "../../rules/heroes/index.ts";
import { advancesOf, facetLabel, facetsOf, heroData, totalOf } from "./hero.ts";
import { explain, t, tn } from "./strings.ts";

function describe({ purchase, facets, actor }: AdvanceMove): string {
  if (purchase.type === "trait") return t("heroes.advance.got.trait", { name: purchase.name });
  if (purchase.type === "facet")
    return t("heroes.advance.got.facet", { name: purchase.name, value: signed(NEW_FACET_VALUE) });
  const { facet } = purchase;
  const hero = facet === "fourth" ? actorById(actor) : undefined;
  const name = facetLabel({ facet, facetName: hero && heroData.read(hero).fourthName });
  return t("heroes.advance.got.raise", { name, value: signed((facets[facet] ?? 0) + 1) });
}

export const advances = defineLog(advance, {
  explain,
  card: {
    summary: (_log, { move }) => move && `${move.name}. ${describe(move)}`,
    speaker: (_log, { move }) => (move ? actorById(move.actor) : undefined),
    record: (_log, { move }) =>
      move &&
      section(
        stack(
          row({ label: move.name, aside: text(`−${tn("heroes.milestones", ADVANCE_COST)}`, "muted") }),
          verdict(describe(move), "good"),
        ),
      ),
    live: () => null,
  },
});

export const standingOf = (actor: GameActor): Pick<AdvanceMove, "milestones" | "facets"> => ({
  milestones: totalOf(actor, "milestones"),
  facets: facetsOf(actor),
});

export const canAdvance = (actor: GameActor): boolean => totalOf(actor, "milestones") >= ADVANCE_COST;

export async function buy(actor: GameActor, purchase: Purchase): Promise<boolean> {
  const move = { actor: actor.id, name: actor.name, ...standingOf(actor), purchase };
  const id = advanceLogId(actor.id, advancesOf(actor));
  // The name goes first: it shows nowhere until the facet is bought, so a crash in between leaves nothing odd.
  if (purchase.type === "facet" && !(await heroData.update(actor, { fourthName: purchase.name }))) return false;
  const log = await advances.open({}, { id, quiet: true });
  return (await log?.play(move)) ?? false;
}

/** Diamonds towards the next advance, and the number for when there are more than those. */
export function milestoneTrack(actor: GameActor): Content {
  const count = totalOf(actor, "milestones");
  const label = tn("heroes.milestones", count);
  return [pips({ value: count, max: ADVANCE_COST, label, shape: "token" }), text(String(count), "strong")];
}

export const advanceButton = (actor: GameActor): Part =>
  button({
    key: `advance-${actor.id}`,
    label: t("heroes.advance.open"),
    hint: t("heroes.advance.choices"),
    style: "primary",
    disabled:
      !canAdvance(actor) &&
      t("heroes.refusal.fewMilestones", { have: totalOf(actor, "milestones"), cost: ADVANCE_COST }),
    run: async () => (await import("./advance-dialog.ts")).askAdvance(actor),
  });
