import { chancesOf, type Participant, type Plan, type Scene } from "../../../../rules/edges/scene/index.ts";
import { percent } from "../../../../ui/i18n.ts";
import { part, stack, text, type Content } from "../../../../ui/parts.ts";
import { showsOdds } from "../../parts.ts";
import { t } from "../../play/strings.ts";

/** A bar's height in pixels at a chance of 1. */
const FULL_BAR = 36;

/** "win 31%", or nothing where the player has turned the odds off or nobody opposes. */
export function winText(scene: Scene, participant: Participant, plan: Plan): string {
  const win = showsOdds() ? chancesOf(scene, participant, plan).win : null;
  return win === null ? "" : t("edges.scene.odds.win", { chance: percent(win) });
}

/** What a fifth die would do to the chance of winning. */
export function fifthOdds(scene: Scene, participant: Participant, reroll: boolean): Content {
  const win = (fifth: boolean) => percent(chancesOf(scene, participant, { reroll, fifth }).win ?? 0);
  return text(t("edges.scene.odds.fifth", { without: win(false), with: win(true) }), "muted");
}

export const assumptions = (): Content => text(t("edges.scene.odds.assumes"), "muted");

export function oddsOf(scene: Scene, participant: Participant, plan: Plan = {}): Content {
  const { successes, win } = chancesOf(scene, participant, plan);
  const label = t("edges.scene.odds.successes");
  const bars = successes.map((chance) => ({ chance: percent(chance), height: Math.round(chance * FULL_BAR) }));
  return stack(
    text(win === null ? label : `${label} · ${t("edges.scene.odds.win", { chance: percent(win) })}`, "muted"),
    part("edges/spread", { label, bars }),
    win === null ? text(t("edges.scene.odds.assumesAlone"), "muted") : assumptions(),
  );
}
