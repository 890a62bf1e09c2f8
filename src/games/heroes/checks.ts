import * as v from "valibot";
import { postCard } from "../../foundry/chat/cards.ts";
import { evaluateAsChosen, facesOf } from "../../foundry/chat/rolls.ts";
import type { GameActor } from "../../foundry/documents.ts";
import { rollDrag } from "../../foundry/macros.ts";
import { refuse } from "../../foundry/notify.ts";
import { isChosenVisibilityPublic } from "../../foundry/chat/visibility.ts";
import type { Control } from "../../foundry/view/parts.ts";
import { checkSchema } from "../../rules/heroes/index.ts";
import { checkSummary } from "./check-parts.ts";
import type { ClockLog } from "./clock-face.ts";
import { facetLabel, heldFacets, isCreated, type HeldFacet } from "./hero.ts";
import { HeroesRoll } from "./roll.ts";
import { t } from "./strings.ts";

/** The card of a check that is in no log: one made outside a conflict, or a hidden one. */
export const LONE_CHECK = "heroes.check";

async function makeCheck(actor: GameActor, held: HeldFacet, against?: ClockLog): Promise<unknown> {
  const isPublic = isChosenVisibilityPublic();
  const roll = await evaluateAsChosen(HeroesRoll.forFacet(held));
  const check = v.parse(checkSchema, { ...held, hero: actor.name, dice: facesOf(roll) });
  // The clock may have ended while the dice were being typed in; the roll is then shown on its own.
  const log = against?.latest();
  const running = log?.closed === false ? log : undefined;
  if (running && isPublic) return running.play({ type: "check", actor: actor.id, check }, { rolls: [roll] });
  return postCard(
    LONE_CHECK,
    { check, clock: running?.id },
    { plain: checkSummary(check), actor, rolls: [roll], visibility: "chosen" },
  );
}

export const checkControl = (actor: GameActor, held: HeldFacet, against?: ClockLog): Control => ({
  key: `check-${held.facet}`,
  run: () => makeCheck(actor, held, against),
  drag: rollDrag(actor, "check", facetLabel(held), held.facet),
});

/** For macros: `facet` is body, will, cunning or fourth. */
export async function checkByName(actor: GameActor, facet: string, against?: ClockLog): Promise<unknown> {
  if (!isCreated(actor)) return refuse(t("heroes.macro.unfinished", { name: actor.name }));
  const facets = heldFacets(actor);
  const held = facets.find((candidate) => candidate.facet === facet);
  if (held) return makeCheck(actor, held, against);
  return refuse(t("heroes.macro.noFacet", { name: actor.name, known: facets.map((known) => known.facet).join(", ") }));
}
