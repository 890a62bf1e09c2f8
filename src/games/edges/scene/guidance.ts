import { myId } from "../../../play/people.ts";
import { waitingFor, type Round, type Scene } from "../../../rules/edges/scene/index.ts";
import { flagDraft, type Draft } from "../../../ui/drafts.ts";
import { button, notice, section, stack, text, type Content } from "../../../ui/parts.ts";
import { world } from "../../../world/world.ts";
import { t } from "../play/scene-strings.ts";
import { GUIDED } from "../play/upkeep.ts";

/** Teaching the game at the table: each round's rule, and a guide through a newcomer's first scene. */

export const isGuided = (): Draft<boolean> => flagDraft(GUIDED);

export function guidance(scene: Scene): Content {
  const wait = waitingFor(scene);
  const guided = isGuided();
  if (!guided.value || wait?.player !== myId()) return null;
  return stack(
    notice(t(`edges.scene.guide.${wait.step}`)),
    button({ key: "guide-off", label: t("edges.scene.guide.off"), style: "quiet", run: guided.clear }),
  );
}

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
