import { openSheet, refOf } from "../../../play/actors.ts";
import { theGMs, whoPlays } from "../../../play/asks.ts";
import { actorsOf } from "../../../play/game.ts";
import { playerOf } from "../../../play/players.ts";
import type { Ask } from "../../../play/waiting.ts";
import { outlineOf } from "../../../story/gm/outline.ts";
import { section } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { undeclared } from "../blows/declaration.ts";
import { characterOf, isReady, mustPickBuild } from "../character.ts";
import { verdictAsks } from "../checks/verdicts.ts";
import { chapterCheck, chapterForm, growingUp, openChapter } from "../childhood.ts";
import { evening, openExchange, questionAbout } from "../logs.ts";
import { buildForm } from "../sheet/creation.ts";
import { t } from "../strings.ts";
import { trainingRow, waitingTrainings } from "../trainers.ts";
import { callsForChapter } from "./calls.ts";

/** What After P.I.E waits for, besides called rolls and their words. */

const askPlayer = (actor: GameActor, id: string, about: "create" | "grow" | "build" | "blow"): Ask => ({
  id,
  who: whoPlays(actor),
  about: t(`afterPie.panel.attention.${about}`),
  detail: actor.name,
  blocks: false,
  since: null,
});

/** A character is made, grows up and picks a build, in that order. */
function lifeAsks(actor: GameActor): Ask[] {
  if (!isReady(actor))
    return [{ ...askPlayer(actor, questionAbout(actor, "create"), "create"), open: () => openSheet(actor) }];
  const chapter = openChapter(actor);
  if (chapter) {
    const ask = askPlayer(actor, growingUp(actor, chapter.age), "grow");
    const blocks = evening.state.calls.some((call) => call.actor.id === refOf(actor) && callsForChapter(call));
    const since = outlineOf(evening).last(`decided ${chapterCheck(actor, chapter.age)}`)?.at ?? null;
    return [{ ...ask, blocks, since, form: () => chapterForm(actor) }];
  }
  if (!mustPickBuild(actor)) return [];
  const id = questionAbout(actor, "build", characterOf(actor).age);
  return [{ ...askPlayer(actor, id, "build"), form: () => buildForm(actor) }];
}

const trainingAsks = (actor: GameActor): Ask[] =>
  waitingTrainings(actor).map((training) => ({
    id: training.id,
    who: theGMs(),
    about: t("afterPie.panel.attention.lesson"),
    detail: `${actor.name}: ${training.name}`,
    blocks: false,
    since: null,
    form: () => section(trainingRow(actor, training)),
  }));

/** They are answered where the exchange stands, under the last post. */
function blowAsks(): Ask[] {
  const exchange = openExchange();
  if (!exchange) return [];
  const { id, state, steps } = exchange;
  const waiting = undeclared(exchange);
  if (waiting.length > 0) {
    const since = steps[0]?.at ?? null;
    return waiting.map((actor) => ({ ...askPlayer(actor, `${id}-${refOf(actor)}`, "blow"), blocks: true, since }));
  }
  const since = steps.at(-1)?.at ?? null;
  if (state.phase === "rolled")
    return [{ id: `${id}-finish`, who: theGMs(), about: t("afterPie.panel.attention.finish"), blocks: false, since }];
  const opener = steps.slice(0, 1).map(({ by }) => by);
  return [{ id: `${id}-strike`, who: opener, about: t("afterPie.panel.attention.strike"), blocks: false, since }];
}

/** `shared` are those of any game with a GM. Growing up comes before them, so before the next chapter's call. */
export function asks(shared: Ask[]): Ask[] {
  const played = actorsOf("afterPie").filter(playerOf);
  return [...played.flatMap(lifeAsks), ...played.flatMap(trainingAsks), ...shared, ...blowAsks(), ...verdictAsks()];
}
