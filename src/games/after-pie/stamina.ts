import type { GameActor } from "../../foundry/documents.ts";
import type { Bar } from "../../foundry/game.ts";
import { myId } from "../../foundry/users.ts";
import { restoreStamina, setStamina, spendStamina } from "../../rules/after-pie/stamina.ts";
import type { Effect } from "../../rules/log/index.ts";
import { book, reserveOf, tell } from "./character.ts";
import { t } from "./strings.ts";
import type { Refused } from "./wording.ts";

// A series for each user: when the GM and the player both take stamina at once, both mean it.
const change = (actor: GameActor, effects: Effect[] | Refused) => book(actor, `stamina-${myId()}`, effects);

export async function spend(actor: GameActor, cost: number): Promise<boolean> {
  if (!(await change(actor, spendStamina(reserveOf(actor), cost)))) return false;
  return tell(actor, t("afterPie.stamina.spent", { cost, left: reserveOf(actor).value }));
}

export const restore = async (actor: GameActor): Promise<boolean> =>
  (await change(actor, restoreStamina(reserveOf(actor)))) && tell(actor, t("afterPie.stamina.restored"));

export const staminaBar: Bar = {
  read(actor) {
    const { value, max } = reserveOf(actor);
    return { value, max };
  },
  set: (actor, value) => change(actor, setStamina(reserveOf(actor), Math.round(value))),
};
