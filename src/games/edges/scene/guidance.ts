import type { Round } from "../../../rules/edges/scene/index.ts";
import { button, section, text } from "../../../ui/parts.ts";
import { world } from "../../../world/world.ts";
import { t } from "../play/strings.ts";

export const explainRound = (round: Exclude<Round, "closed">): Promise<void> =>
  world.screen.openWindow({
    id: `rule-${round}`,
    title: t(`edges.scene.round.${round}`),
    present: () =>
      section(
        text(t(`edges.scene.rule.${round}`)),
        button({
          key: "all-rules",
          label: t("edges.scene.allRules"),
          style: "quiet",
          run: () => world.screen.openRules("edges"),
        }),
      ),
  });
