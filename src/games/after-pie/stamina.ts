import type { GameActor } from "../../foundry/documents.ts";
import type { Bar } from "../../foundry/game.ts";
import { myId } from "../../foundry/users.ts";
import { restoreStamina, setStamina, spendStamina } from "../../rules/after-pie/stamina.ts";
import type { Effect } from "../../rules/log/index.ts";
import { book } from "./changes.ts";
import { reserveOf } from "./character.ts";
import { t } from "./strings.ts";
import type { Refused } from "./wording.ts";

// A series for each user: when the GM and the player both take stamina at once, both mean it.
const change = (actor: GameActor, effects: Effect[] | Refused, news?: () => string) =>
  book(actor, `stamina-${myId()}`, effects, news);

export const spend = (actor: GameActor, cost: number): Promise<boolean> =>
  change(actor, spendStamina(reserveOf(actor), cost), () =>
    t("afterPie.stamina.spent", { cost, left: reserveOf(actor).value }),
  );

export const restore = (actor: GameActor): Promise<boolean> =>
  change(actor, restoreStamina(reserveOf(actor)), () => t("afterPie.stamina.restored"));

export const staminaBar: Bar = {
  read(actor) {
    const { value, max } = reserveOf(actor);
    return { value, max };
  },
  set: (actor, value) => change(actor, setStamina(reserveOf(actor), Math.round(value))),
};
