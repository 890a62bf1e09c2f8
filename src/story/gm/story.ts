import * as v from "valibot";
import { actorByRef } from "../../play/actors.ts";
import type { Registrable } from "../../play/game.ts";
import { gameById } from "../../play/game.ts";
import type { LogCard } from "../../play/log/log-card.ts";
import { amGM } from "../../play/people.ts";
import { textsIn } from "../../rules/evening/adventure.ts";
import type { EveningMove } from "../../rules/evening/moves.ts";
import type { EveningState } from "../../rules/evening/procedure.ts";
import { header, section, type Content } from "../../ui/parts.ts";
import { trusted } from "../../world/casts.ts";
import type { StoryViews } from "../game.ts";
import { plainWords, prose } from "../marks/prose.ts";
import type { Scene, Story, Volume } from "../model.ts";
import { scenesAndDeeds } from "../people/past.ts";
import { postPart } from "../post.ts";
import { onCard } from "../presence.ts";
import { joined, mapped } from "../sequence.ts";
import { dotted } from "../strings.ts";
import { eveningAsks } from "./asks.ts";
import { answerForm, eveningComposer } from "./composer.ts";
import type { EveningViews, ResultCard } from "./contract.ts";
import { lastMove, moveIdOf, outlineOf } from "./outline.ts";
import { partsOf, type CampaignPart } from "./parts.ts";
import { behindPage, meetings, peopleIn } from "./people.ts";
import { postOf, waitingCall, waitingProposal } from "./posts.ts";
import { dropOnEvening } from "./prep-drops.ts";
import { firstOffer, preparationPage } from "./prep-page.ts";
import { repairFollowUps } from "./prep-repairs.ts";
import { adventuresFor, presentingFollowUps } from "./prep-store.ts";
import { pickFollowUps } from "./ready-characters.ts";
import { rolesIn } from "./roles.ts";
import { screenOf } from "./screen.ts";
import { sidesOf } from "./sides.ts";
import { t } from "./strings.ts";

/** A game with a GM, as the story window and the chat read it. */

/** A stretch of the log's steps, from `start` up to `end`. */
interface Stretch {
  start: number;
  end: number;
}

/** Calls and requests whose posts are on an earlier page, where nobody would look for them. */
function stillWaiting(views: EveningViews, start: number): Content {
  const { calls, proposals } = views.evening.state;
  const isEarlier = ({ id }: { id: string }) =>
    (outlineOf(views.evening).places(`asked ${moveIdOf(id)}`)[0] ?? start) < start;
  return [
    calls.filter(isEarlier).map((call) => section(waitingCall(views, call, call.what))),
    proposals.filter(isEarlier).map((proposal) => section(waitingProposal(views, proposal, proposal.goal))),
  ];
}

/** Its first move opens the scene, unless it is a prologue. */
function sceneOf(views: EveningViews, { start, end }: Stretch): Scene {
  const { evening } = views;
  const steps = evening.log?.steps ?? [];
  const { id = "", move } = steps[start] ?? {};
  const isLast = end === steps.length;
  const isPrologue = move?.type !== "openScene";
  return {
    ...(isPrologue ? { title: t("evening.scene.prologue") } : move),
    id: `${evening.id}-${id}`,
    status: isLast && (isPrologue || evening.state.scene === id) ? "open" : "closed",
    answer: lastMove(evening, "closeScene", `closed ${id}`)?.answer,
    call: isLast && evening.myCalls().length > 0 ? t("evening.call.yours") : undefined,
    posts: () => ({
      length: end - start,
      at(place) {
        const step = place < end - start ? steps[start + place] : undefined;
        return step && postOf(views, step);
      },
    }),
    sides: () => (isLast ? sidesOf(views) : []),
    standing: () => isLast && [stillWaiting(views, start), views.standing?.()],
  };
}

const PROLOGUE_MOVES = ["post", "propose", "call", "result", "meet", "endSession"];

function scenesOf(views: EveningViews, { start, end }: Stretch): Volume["scenes"] {
  const outline = outlineOf(views.evening);
  const opened = outline.places("openScene");
  const [first, past] = [outline.countBefore("openScene", start), outline.countBefore("openScene", end)];
  const prologueEnd = Math.min(end, opened[first] ?? end);
  const hasPrologue = PROLOGUE_MOVES.some(
    (type) => outline.countBefore(type, prologueEnd) > outline.countBefore(type, start),
  );
  const scenes: Volume["scenes"] = {
    length: past - first,
    at(place) {
      const begun = first + place < past ? opened[first + place] : undefined;
      return begun === undefined
        ? undefined
        : sceneOf(views, { start: begun, end: Math.min(end, opened[first + place + 1] ?? end) });
    },
  };
  return joined(hasPrologue ? [sceneOf(views, { start, end: prologueEnd })] : [], scenes);
}

function volumeOf(views: EveningViews, part: CampaignPart): Volume {
  const { evening } = views;
  const { title: shown, isLast } = part;
  const [game, scenes] = [gameById(evening.gameId), scenesOf(views, part)];
  const { number, ended } = evening.state.session;
  return {
    id: part.id,
    title: shown?.title ?? game.title(),
    progress: isLast ? t(ended ? "evening.session.ended" : "evening.session.number", { number }) : undefined,
    palette: game.palette(),
    cover: shown?.cover ?? views.cover,
    titlePage: () => ({
      premise: shown?.premise || game.blurb(),
      isStock: !shown?.premise,
      extra: scenes.length === 0 && [views.standing?.(), firstOffer(evening)],
    }),
    scenes,
    cast: () => [...views.cast(), { title: t("evening.met"), brief: true, members: peopleIn(views, part) }],
    roles: () => rolesIn(views, part),
  };
}

/** A hidden roll has had its own card before the GM revealed it. */
function resultCardOf(
  { data, resultCard }: EveningViews,
  move: EveningMove | null | undefined,
): ResultCard | undefined {
  if (move?.type !== "result" || move.roller) return undefined;
  const parsed = v.safeParse(data, move.data);
  return parsed.success ? resultCard?.(parsed.output, move.key) : undefined;
}

function cardOf(views: EveningViews): LogCard<EveningMove, EveningState> {
  return {
    summary(_log, step) {
      const { move } = step;
      if (move?.type === "openScene") return dotted(move.title, move.place, move.question);
      const result = resultCardOf(views, move);
      if (result) return result.summary;
      const post = postOf(views, step);
      // A roll that has cards of its own needs one here only for what its player wrote.
      if (move?.type === "result") return post?.kind === "speech" && step.text ? post.speaker.name : null;
      if (post?.kind === "speech") return dotted(post.speaker.name, post.intent);
      return post?.kind === "occasion" ? post.title : null;
    },
    plainWords,
    speaker: (_log, { move }) => (move?.type === "result" ? actorByRef(move.actor?.id ?? "") : undefined),
    record(log, step, newest) {
      const result = resultCardOf(views, step.move);
      if (result) return [step.text && section(prose(step)), result.record, newest && result.live];
      if (step.move?.type === "result") return section(prose(step));
      const post = postOf(views, step);
      return [
        step.move?.type === "openScene" &&
          header({ title: step.move.title, aside: step.move.place, subtitle: step.move.question }),
        post && section(postPart({ ...post, extra: null }, { scene: log.id, isOnCard: true })),
      ];
    },
    live() {
      const [call] = views.evening.myCalls();
      return call && onCard(() => answerForm(views, call));
    },
  };
}

export function eveningStory<Terms, Data>(
  own: EveningViews<Terms, Data>,
): Pick<StoryViews, "story" | "past" | "asks" | "followUps" | "onTableDrop"> & { card: Registrable } {
  // The shared part only hands the game's terms and data back to the game.
  const views = trusted<EveningViews>(own);
  const story: Story = {
    volumes: () => mapped(partsOf(views.evening), (part) => volumeOf(views, part)),
    composer: () => eveningComposer(views),
    preparation: (showComposer) => preparationPage({ ...views, showComposer }),
    screen: (showComposer) => screenOf({ ...views, showComposer }),
    preparedTexts: () => (amGM() ? adventuresFor(views.evening).flatMap(textsIn) : []),
    castControls: views.tools,
    people: () => meetings(views),
    behindPage: (known, showComposer) => behindPage({ ...views, showComposer }, known),
  };
  return {
    story,
    past: (actor) => scenesAndDeeds(story, actor),
    asks: () => eveningAsks(views),
    followUps: () => [
      ...presentingFollowUps(views.evening),
      ...repairFollowUps(views.evening),
      ...pickFollowUps(views.evening),
      ...(views.followUps?.() ?? []),
    ],
    onTableDrop: (dropped) => dropOnEvening(views.evening, dropped),
    card: views.evening.logs.drawnAs(cardOf(views)),
  };
}
