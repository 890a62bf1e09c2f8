import * as v from "valibot";
import { openSheet } from "../../play/actors.ts";
import { aspectsOf } from "../../play/ledger/items.ts";
import { amGM, myId } from "../../play/people.ts";
import { maySeeSheet, playerOf } from "../../play/players.ts";
import type { Ask } from "../../play/waiting.ts";
import { STARTING_FACETS } from "../../rules/heroes/index.ts";
import { chips } from "../../story/composer.ts";
import type { Editable } from "../../story/gm/contract.ts";
import type { Answering } from "../../story/gm/evening.ts";
import { castOf, castStates, characterButtons, leftWith } from "../../story/gm/party.ts";
import { eveningStory } from "../../story/gm/story.ts";
import type { CastMember } from "../../story/model.ts";
import { sentences } from "../../story/strings.ts";
import { choice } from "../../ui/fields.ts";
import { signed } from "../../ui/i18n.ts";
import { button, cluster, section, type Content } from "../../ui/parts.ts";
import { trusted } from "../../world/casts.ts";
import type { GameActor } from "../../world/records.ts";
import { describe } from "./result-posts.ts";
import { oddsLine } from "./check-parts.ts";
import { makeCheck, withWrittenWords } from "./checks.ts";
import { checkCard, clockControls } from "./clock-card.ts";
import { clockFace } from "./clock-face.ts";
import { clockFor } from "./clocks.ts";
import { conflict } from "./conflicts.ts";
import { followUps } from "./follow-ups.ts";
import {
  allHeroes,
  facetLabel,
  facetWithBonus,
  GAME_ID,
  heldFacets,
  isCreated,
  myBlankSheet,
  totalOf,
} from "./hero.ts";
import { clocks, evening, resultSchema, sessions } from "./logs.ts";
import { askNewClock } from "./new-clock.ts";
import { attendees, questionAsks, sessionLive } from "./session.ts";
import { t, tn } from "./strings.ts";

const FACET_CHOICES = ["any", ...STARTING_FACETS] as const;
const termsSchema = v.object({ facet: v.optional(v.picklist(FACET_CHOICES), "any") });

type Terms = v.InferOutput<typeof termsSchema>;

const facetName = (facet: Terms["facet"]) => (facet === "any" ? t("heroes.story.anyFacet") : facetLabel({ facet }));

const terms: Editable<Terms> = {
  schema: termsSchema,
  summary: ({ facet }) => facetName(facet),
  fields: (value, onChange, key) =>
    choice({
      key: `${key}-facet`,
      label: t("heroes.story.facet"),
      value: value.facet,
      options: FACET_CHOICES.map((facet) => ({ value: facet, label: facetName(facet) })),
      onChange: (facet) => onChange({ facet }),
    }),
};

/** A bought facet is the player's own word for something, so it is always on offer. */
function facetChips(actor: GameActor, { facet }: Terms, answering?: () => Answering): Content {
  const offered = heldFacets(actor).filter(
    (held) => facet === "any" || held.facet === facet || held.facet === "fourth",
  );
  return chips(
    t("heroes.story.facet"),
    offered.map((held) => ({
      key: `answer-${held.facet}`,
      label: facetWithBonus(held),
      price: oddsLine(held.bonus),
      mayWait: true,
      run: () => makeCheck(actor, held, clockFor(actor), answering?.()),
    })),
  );
}

function castDetails(actor: GameActor): Partial<CastMember> {
  if (!isCreated(actor)) return { note: t("heroes.panel.unfinished") };
  if (!maySeeSheet(actor) && !playerOf(actor)) return {};
  const count = totalOf(actor, "milestones");
  return {
    tokens: { count, label: tn("heroes.milestones", count) },
    numbers: heldFacets(actor).map((held) => ({ label: facetLabel(held), value: signed(held.bonus) })),
    aspects: aspectsOf(actor, "trait").map(({ name }) => name),
    states: castStates(actor),
  };
}

function tools(): Content {
  const blank = myBlankSheet();
  return section(
    blank &&
      button({ key: "make-hero", label: t("heroes.panel.makeHero"), style: "primary", run: () => openSheet(blank) }),
    amGM() &&
      cluster(
        button({
          key: "new-clock",
          label: t("heroes.newClock.title"),
          hint: t("heroes.newClock.hint"),
          run: askNewClock,
        }),
      ),
    characterButtons(GAME_ID),
  );
}

/** The questions stay after the last answer for as long as the session's card does, so that one can be corrected. */
function questions(): Content {
  const running = sessions.running();
  const answered = evening.state.session.ended && running.length === 0 ? sessions.all().slice(-1) : [];
  return [...running, ...answered].map(sessionLive);
}

function runningClocks(): Content {
  const running = clocks.running();
  return running.length > 0 && running.map((log) => [clockFace(log.state), clockControls(log)]);
}

function creationAsks(): Ask[] {
  const blank = myBlankSheet();
  if (!blank) return [];
  const about = t("heroes.attention.makeHero");
  return [{ id: `make-${blank.id}`, who: [myId()], about, blocks: false, since: null, open: () => openSheet(blank) }];
}

export const { card, ...eveningViews } = eveningStory({
  evening,
  cover: "round-shield",
  party: allHeroes,
  cast: () => castOf(evening, castDetails),
  role: (actor) => ({ about: sentences(...aspectsOf(actor, "trait").map(({ name }) => name)), fate: leftWith(actor) }),
  tools,
  terms,
  answer: (call, actor, words) => ({ body: facetChips(actor, call.terms, () => ({ call, text: words() })) }),
  ownRoll: (actor) => facetChips(actor, { facet: "any" }, withWrittenWords),
  data: resultSchema,
  describe,
  standing: () => [!amGM() && runningClocks(), questions()],
  onScreen: runningClocks,
  piece: trusted(conflict),
  resultCard: (data, key) => (data.is === "check" ? checkCard(data.check, data.clock, key) : undefined),
  asks: () => [...questionAsks(), ...creationAsks()],
  followUps,
  sessionData: attendees,
});
