import { currentGame, games } from "../play/game.ts";
import { t } from "../ui/i18n.ts";
import { SYSTEM } from "../world/system-id.ts";
import { openStory } from "./windows/story-window.ts";

/** A tour of the story window for each game, listed in Foundry's Tour Management. */

function stepsOf(gameId: string) {
  const step = (id: "story" | "composer" | "cast" | "scenes") => ({
    id,
    selector: `#grani-story [data-region=${id}]`,
    title: t(`core.tour.${id}.title`),
    content: id === "composer" ? `GRANI.core.tour.composer.${gameId}` : t(`core.tour.${id}.text`),
  });
  return [step("story"), step("composer"), step("cast"), step("scenes")];
}

export function registerTours(): void {
  class StoryTour extends foundry.nue.Tour {
    override get canStart(): boolean {
      return this.id === currentGame().id;
    }

    protected override async _preStep(): Promise<void> {
      await super._preStep();
      await openStory();
    }
  }

  for (const { id, title } of games()) {
    const words = { title: t("core.tour.title", { game: title() }), description: t("core.tour.description") };
    game.tours.register(
      SYSTEM,
      id,
      new StoryTour({ id, namespace: SYSTEM, ...words, display: true, steps: stepsOf(id) }),
    );
  }
}
