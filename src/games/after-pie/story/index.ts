import { narrationDraft } from "../../../play/words.ts";
import { resolveCheck } from "../../../rules/after-pie/check.ts";
import type { Figure } from "../../../rules/evening/moves.ts";
import type { ResultPost, ResultCard } from "../../../story/gm/contract.ts";
import { castOf } from "../../../story/gm/party.ts";
import { eveningStory } from "../../../story/gm/story.ts";
import { dotted } from "../../../story/strings.ts";
import { cluster, section, text, type Content } from "../../../ui/parts.ts";
import { awardLine, presentAward } from "../awards.ts";
import { blowsHeader, fighters, linesOf, liveBlows } from "../blows/card.ts";
import { newsText } from "../changes.ts";
import { party } from "../character.ts";
import { checkParts, gmControls } from "../checks/card.ts";
import { growthOf, outcomeOf, summaryOf, sumOf, titleOf, workingOf } from "../checks/outcome.ts";
import { verdictButtons } from "../checks/verdicts.ts";
import { creationLine, presentCreation } from "../creation.ts";
import { evening, exchanges, openExchange, resultSchema, resultUnder, type Attempt, type Result } from "../logs.ts";
import { t, tn } from "../strings.ts";
import { answerBody, terms } from "./calls.ts";
import { awardButton, castDetails, role, tools } from "./cast.ts";
import { followUps } from "./follow-ups.ts";

function checkPost(attempt: Attempt): ResultPost {
  const { check, die } = attempt;
  const { critical } = resolveCheck(check, die);
  const outcome = outcomeOf(attempt);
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
    mechanics: [dotted(`${die} ${sumOf(attempt)}`, against, workingOf(attempt))],
    controls: () => gmControls(attempt),
    words: {
      from: "gm",
      prompt: t("afterPie.story.whatHappens"),
      fields: () => cluster(verdictButtons(attempt, "told")),
    },
  };
}

function describe(result: Result, actor: Figure | undefined): ResultPost | undefined {
  switch (result.is) {
    case "check":
      return result.attempt.isOffstage ? undefined : checkPost(result.attempt);
    case "verdict":
    case "creation":
    case "hiddenAward":
      return undefined;
    case "blows": {
      const state = exchanges.get(result.log)?.state;
      return state && { kind: "event", text: t("afterPie.blows.struck"), details: linesOf(state) };
    }
    case "award":
      return {
        kind: "event",
        text: awardLine(result.award),
        details: result.award.reason ? [result.award.reason] : [],
      };
    case "news":
      return { kind: "event", text: dotted(actor?.name, newsText(result.news)), tone: "good" };
    case "chapter":
      return {
        kind: "event",
        text: dotted(actor?.name, tn("afterPie.years", result.next)),
        details: [result.line],
        told: result.line,
      };
  }
}

const newsCard = (summary: string): ResultCard => ({ summary, record: section(text(summary)) });

function resultCard(result: Result): ResultCard | undefined {
  switch (result.is) {
    case "check":
      return { summary: summaryOf(result.attempt), record: checkParts(result.attempt) };
    case "verdict": {
      const judged = resultUnder(`result ${result.check}`);
      return judged?.is === "check" ? newsCard(dotted(judged.attempt.actorName, summaryOf(judged.attempt))) : undefined;
    }
    case "award":
      return { summary: `${awardLine(result.award)}\n\n${result.award.reason}`, record: presentAward(result.award) };
    case "creation":
      return { summary: creationLine(result), record: presentCreation(result) };
    case "news":
      return newsCard(newsText(result.news));
    case "blows":
    case "chapter":
    case "hiddenAward":
      return undefined;
  }
}

function standing(): Content {
  const exchange = openExchange();
  return exchange && [blowsHeader(), liveBlows(exchange)];
}

export const { card, ...eveningViews } = eveningStory({
  evening,
  cover: "oak",
  party,
  cast: () => castOf(evening, castDetails),
  role,
  tools,
  terms,
  answer: (call, actor, words) => ({ body: answerBody(actor, call.terms, () => ({ call, text: words() })) }),
  ownRoll: (actor) =>
    answerBody(actor, { kind: "check", stat: "", target: 0 }, () => ({ text: narrationDraft(evening.id).value })),
  data: resultSchema,
  describe,
  resultCard,
  followUps,
  standing,
  sides: () => exchanges.running().flatMap(fighters),
  sessionEnd: () => awardButton("award-session"),
});
