import { playedByMe } from "../../../play/characters.ts";
import { actorsOf } from "../../../play/game.ts";
import { resolveCheck } from "../../../rules/after-pie/check.ts";
import type { Figure } from "../../../rules/evening/moves.ts";
import type { Account } from "../../../story/gm/contract.ts";
import { castOf } from "../../../story/gm/party.ts";
import { eveningStory } from "../../../story/gm/story.ts";
import { dotted } from "../../../story/strings.ts";
import { section, type Content } from "../../../ui/parts.ts";
import { awardTitle } from "../award-card.ts";
import { blowsHeader, linesOf, liveBlows } from "../blows/card.ts";
import { wordsOf } from "../changes.ts";
import { gmControls } from "../checks/card.ts";
import { growthOf, outcomeOf, titleOf, workingOf } from "../checks/reading.ts";
import { chapterForm } from "../childhood.ts";
import { characterData } from "../data.ts";
import { evening, exchanges, openExchange, toldSchema, type Attempt, type Told } from "../logs.ts";
import { growingUp } from "../sheet/creation.ts";
import { t, tn } from "../strings.ts";
import { lessonRequests } from "../trainers.ts";
import { figure } from "../wording.ts";
import { asks } from "./asks.ts";
import { answerBody, terms } from "./calls.ts";
import { awardButton, castDetails, party, role, tools } from "./cast.ts";

function checkAccount(attempt: Attempt): Account {
  const { check, die } = attempt;
  const [{ total, critical }, outcome] = [resolveCheck(check, die), outcomeOf(attempt)];
  const against = check.target !== null && t("afterPie.check.against", { target: check.target });
  return {
    kind: "roll",
    intent: dotted(
      attempt.action && titleOf(attempt),
      outcome?.words,
      critical && t("afterPie.check.critical"),
      growthOf(attempt),
    ),
    dice: { sides: 20, faces: [{ face: die, hit: outcome?.isGood, special: critical }] },
    mechanics: [dotted(`= ${figure(total)}`, against, workingOf(attempt))],
    extra: gmControls(attempt),
    words: { from: "gm", prompt: t("afterPie.story.whatHappens", { name: attempt.actorName }) },
  };
}

function describe(told: Told, actor: Figure | undefined): Account | undefined {
  switch (told.is) {
    case "check":
      return checkAccount(told.attempt);
    case "verdict":
      return undefined;
    case "blows": {
      const state = exchanges.get(told.log)?.state;
      return state && { kind: "event", text: t("afterPie.blows.struck"), details: linesOf(state) };
    }
    case "award":
      return {
        kind: "event",
        text: `${told.award.names}: ${awardTitle(told.award)}`,
        details: told.award.reason ? [told.award.reason] : [],
      };
    case "news":
      return { kind: "event", text: dotted(actor?.name, wordsOf(told.news)), tone: "good" };
    case "chapter":
      return {
        kind: "event",
        text: dotted(actor?.name, tn("afterPie.years", told.next)),
        details: [told.line],
        told: told.line,
      };
  }
}

function standing(): Content {
  const exchange = openExchange();
  const pupils = actorsOf("afterPie").filter(
    (actor) => actor.isOwner && Object.keys(characterData.read(actor).lessons).length > 0,
  );
  return [
    playedByMe("afterPie").map((actor) => [chapterForm(actor), growingUp(actor)]),
    pupils.length > 0 && section(pupils.map(lessonRequests)),
    exchange && [blowsHeader(), liveBlows(exchange)],
  ];
}

export const { card, ...eveningViews } = eveningStory({
  evening,
  title: () => t("afterPie.title"),
  premise: () => t("afterPie.blurb"),
  palette: "forest",
  cover: "oak",
  party,
  cast: () => castOf(evening, castDetails),
  role,
  tools,
  terms,
  answer: (call, actor, words) => ({ body: answerBody(actor, call.terms, () => ({ call, text: words() })) }),
  ownRoll: (actor) => answerBody(actor, { kind: "check", stat: "", target: 0 }),
  data: toldSchema,
  describe,
  asks,
  standing,
  sessionEnd: () => awardButton("award-session"),
});
