import { openSheet, type GameActor } from "../../foundry/documents.ts";
import { actorsOf } from "../../foundry/game.ts";
import { newCharacterButtons, playedByMe, playersOf } from "../../foundry/table/characters.ts";
import { amGM } from "../../foundry/users.ts";
import { button, header, row, section, stack, text, type Content } from "../../foundry/view/parts.ts";
import { milestoneTrack } from "./advances.ts";
import { clockControls } from "./clock-card.ts";
import { clockFace } from "./clock-face.ts";
import { openClocks } from "./clocks.ts";
import { GAME_ID, isCreated } from "./hero.ts";
import { awaitsMyAnswer, endSessionButton, openSession, sessionLive } from "./session.ts";
import { t } from "./strings.ts";

const myBlankSheet = () => (amGM() ? undefined : playedByMe(GAME_ID).find((actor) => !isCreated(actor)));

const heroRow = (actor: GameActor): Content =>
  row({
    label: actor.name,
    note: playersOf(actor)
      .map(({ name }) => name)
      .join(", "),
    open: actor.visible ? { key: `open-${actor.id}`, run: () => openSheet(actor) } : undefined,
    aside: isCreated(actor) ? milestoneTrack(actor) : text(t("heroes.panel.unfinished"), "muted"),
  });

function party(): Content {
  const heroes = actorsOf(GAME_ID).filter((actor) => actor.visible || playersOf(actor).length > 0);
  const blank = myBlankSheet();
  return section(
    heroes.length > 0 ? stack(heroes.map(heroRow)) : text(t("heroes.panel.noHeroes"), "muted"),
    blank &&
      button({ key: "make-hero", label: t("heroes.panel.makeHero"), style: "primary", run: () => openSheet(blank) }),
    newCharacterButtons(GAME_ID),
  );
}

export function heroesPanel(): Content {
  const session = openSession();
  const clocks = openClocks();
  const newClock = async () => (await import("./new-clock.ts")).askNewClock();
  return [
    header({ title: t("heroes.title") }),
    party(),
    session && sessionLive(session),
    clocks.map((log) => [clockFace(log.state), clockControls(log)]),
    amGM()
      ? section(
          button({
            key: "new-clock",
            label: t("heroes.newClock.title"),
            hint: t("heroes.newClock.hint"),
            style: "wide",
            run: newClock,
          }),
          !session && endSessionButton(),
        )
      : clocks.length === 0 && section(text(t("heroes.panel.noClocks"), "muted")),
  ];
}

export function attention(): string | null {
  if (awaitsMyAnswer()) return t("heroes.attention.questions");
  return myBlankSheet() ? t("heroes.attention.makeHero") : null;
}
