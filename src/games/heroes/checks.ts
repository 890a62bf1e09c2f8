import * as v from "valibot";
import { newId, refOf } from "../../play/actors.ts";
import { rollDrag, rollsInPublic, throwDice, type DiceToThrow } from "../../play/rolls.ts";
import { checkSchema } from "../../rules/heroes/index.ts";
import type { Answering } from "../../story/gm/evening.ts";
import { refuse, reportingErrors } from "../../ui/notify.ts";
import type { Control } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { checkSummary } from "./check-parts.ts";
import { clockFor } from "./clocks.ts";
import { facetLabel, heldFacets, isCreated, type HeldFacet } from "./hero.ts";
import { evening, loneCheckCard, type ClockLog } from "./logs.ts";
import { t } from "./strings.ts";

const diceFor = (held: HeldFacet): DiceToThrow => ({
  formula: `2d6 ${held.bonus < 0 ? "-" : "+"} ${Math.abs(held.bonus)}`,
  rollClass: "HeroesRoll",
  options: { ...held },
});

/** An answer to the GM's call is public, as the call was. */
export async function makeCheck(
  actor: GameActor,
  held: HeldFacet,
  against?: ClockLog,
  answering?: Answering,
): Promise<unknown> {
  const isPublic = answering !== undefined || rollsInPublic();
  const roll = await throwDice(diceFor(held), { kind: "heroes.check", actor, isPublic });
  if (!roll) return false;
  const check = v.parse(checkSchema, { ...held, hero: actor.name, dice: roll.faces });
  const tell = () => evening.record({ ...answering, key: newId(), actor, data: { is: "check", check } });
  // First, since of two tabs that answer one call only one may go on.
  if (answering && !(await tell())) return false;
  // The clock may have ended while the dice were being typed in; the roll is then shown on its own.
  const log = against?.latest();
  const running = log?.closed === false ? log : undefined;
  const post = {
    plain: checkSummary(check),
    actor,
    rolls: [roll],
    visibility: isPublic ? "public" : "chosen",
  } as const;
  const made = await (running && isPublic
    ? running.play({ type: "check", actor: refOf(actor), check }, { rolls: [roll] })
    : loneCheckCard.post({ check, clock: running?.id, hidden: isPublic ? undefined : refOf(actor) }, post));
  // The next check need not wait for this one to reach the story.
  if (made && isPublic && !answering) void reportingErrors(tell);
  return made;
}

export const checkControl = (actor: GameActor, held: HeldFacet, against?: ClockLog): Control => ({
  key: `check-${held.facet}`,
  run: () => makeCheck(actor, held, against),
  drag: rollDrag(actor, "check", facetLabel(held), held.facet),
});

/** For macros: `facet` is body, will, cunning or fourth. */
export async function checkByName(actor: GameActor, facet: string): Promise<unknown> {
  if (!isCreated(actor)) return refuse(t("heroes.macro.unfinished", { name: actor.name }));
  const facets = heldFacets(actor);
  const held = facets.find((candidate) => candidate.facet === facet);
  if (held) return makeCheck(actor, held, clockFor(actor));
  return refuse(t("heroes.macro.noFacet", { name: actor.name, known: facets.map((known) => known.facet).join(", ") }));
}
