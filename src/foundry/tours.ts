import { currentGame, games } from "../play/game.ts";
import { t } from "../ui/i18n.ts";
import { SYSTEM } from "../world/system-id.ts";
import { openStory } from "./windows/story-window.ts";

/** A tour of the story window for each game, listed in Foundry's Tour Management. */

const selectorOf = (region: string) => `#grani-story [data-region=${region}]`;

/** A narrow window shows one tab at a time, and a step cannot point at what is hidden. */
async function bringIntoSight(region: string): Promise<void> {
  if (document.querySelector(selectorOf(region))?.checkVisibility()) return;
  const tab = region === "composer" ? "story" : region;
  document.querySelector<HTMLElement>(`#grani-story [data-control=tab-${tab}]`)?.click();
  await new Promise(requestAnimationFrame);
}

function stepsOf(gameId: string) {
  const step = (id: "story" | "composer" | "cast" | "scenes") => ({
    id,
    selector: selectorOf(id),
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
      await bringIntoSight(this.currentStep?.id ?? "story");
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
