import type { ArsenalUse, Participant, Scene } from "../../../../rules/edges/scene/index.ts";
import { chips } from "../../../../story/composer.ts";
import type { Content } from "../../../../ui/parts.ts";
import { t } from "../../play/strings.ts";
import { meansName, nameOf } from "../scene-text.ts";
import * as rules from "../../../../rules/edges/scene/index.ts";

/** States and aspects as chips, in their own words and with their price. */

export const useId = (use: ArsenalUse): string =>
  [use.kind, "target" in use ? use.target : "", "state" in use ? use.state : use.aspect].join("-");

interface Means<Use> {
  key: string;
  label: string;
  uses: readonly Use[];
  chosen: readonly Use[];
  /** What one of them buys. */
  gain: (use: Use) => string;
  toggle: (use: Use, isChosen: boolean) => unknown;
}

export function meansChips<Use extends ArsenalUse>(scene: Scene, part: Participant, means: Means<Use>): Content {
  const chosen = new Set(means.chosen.map(useId));
  return chips(
    means.label,
    means.uses.map((use) => ({
      key: `${means.key}-${useId(use)}`,
      label: meansName(scene, part.id, use),
      price: t(`edges.scene.chip.${use.kind}`, { gain: means.gain(use) }),
      pressed: chosen.has(useId(use)),
      run: () => means.toggle(use, !chosen.has(useId(use))),
    })),
  );
}

export function arsenalGain(scene: Scene, use: ArsenalUse): string {
  const { bonus, penalty } = rules.fillsOf(scene).arsenal;
  return "target" in use
    ? t("edges.scene.chip.penalty", { count: penalty, name: nameOf(scene, use.target) })
    : t("edges.scene.chip.bonus", { count: bonus });
}
