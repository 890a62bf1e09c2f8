import { actorByRef } from "../../play/actors.ts";
import { theGMs, whoPlays } from "../../play/asks.ts";
import { actorsOf } from "../../play/game.ts";
import { people } from "../../play/people.ts";
import { isUnclaimed, playerOf } from "../../play/players.ts";
import type { Ask } from "../../play/waiting.ts";
import { plainWords } from "../marks/prose.ts";
import { dotted } from "../strings.ts";
import { beginCall } from "./call-form.ts";
import { answerForm, eveningComposer } from "./composer.ts";
import type { EveningViews } from "./contract.ts";
import { offerOf } from "./evening.ts";
import { modeOf } from "./mode.ts";
import { moveIdOf, outlineOf, resultPostOf, type EveningStep } from "./outline.ts";
import { readyCharacterPicker } from "./ready-characters.ts";
import { t } from "./strings.ts";
import { untoldResults } from "./untold.ts";

/** What any game with a GM waits for: a called roll, a call for a proposal, a result's words, a pick. */

export function eveningAsks(views: EveningViews): Ask[] {
  return [
    ...pickAsks(views),
    ...callAsks(views),
    ...proposalAsks(views),
    ...(views.asks?.() ?? []),
    ...wordAsks(views),
  ];
}

const sinceAsked = ({ evening }: EveningViews, id: string) =>
  outlineOf(evening).last(`asked ${moveIdOf(id)}`)?.at ?? null;

const callAsks = (views: EveningViews): Ask[] =>
  views.evening.state.calls.map((call) => ({
    id: call.id,
    who: whoPlays(actorByRef(call.actor.id)),
    about: t("evening.attention.roll"),
    detail: call.what,
    blocks: true,
    since: sinceAsked(views, call.id),
    form: () => answerForm(views, call),
  }));

const proposalAsks = (views: EveningViews): Ask[] =>
  views.evening.state.proposals.map((proposal) => ({
    id: proposal.id,
    who: theGMs(),
    about: t("evening.attention.proposal"),
    detail: `${proposal.actor.name}: ${proposal.goal}`,
    blocks: true,
    since: sinceAsked(views, proposal.id),
    open(showComposer) {
      beginCall(views, proposal);
      showComposer();
    },
  }));

function outcomeOf(views: EveningViews, step: EveningStep): string {
  const account = resultPostOf(views, step);
  return account?.kind === "roll" ? dotted(account.intent, ...(account.mechanics ?? [])) : "";
}

function wordAsks(views: EveningViews): Ask[] {
  const { evening } = views;
  return untoldResults(views).map((untold, place, all) => {
    const { step, move, words } = untold;
    const isForGM = words.from === "gm";
    const isLatest = all[place - 1]?.move.actor?.id !== move.actor?.id || all[place - 1]?.words.from === "gm";
    return {
      id: move.key,
      who: isForGM ? theGMs() : whoPlays(actorByRef(move.actor?.id ?? "")),
      about: t(isForGM ? "evening.attention.consequence" : "evening.attention.tell"),
      detail: dotted(move.actor?.name, plainWords(step) || move.goal || outcomeOf(views, step)),
      blocks: false,
      since: step.at,
      form: () => eveningComposer(views, untold),
      open: modeOf(evening).clear,
      // The GM's recap comes first. A player's next post is taken to tell of their last roll, but of no older one.
      isPutOff: isForGM ? evening.state.session.ended : !isLatest || step.after.scenes !== evening.state.scenes,
    };
  });
}

function pickAsks({ evening }: EveningViews): Ask[] {
  const [first] = evening.onOffer();
  if (!first) return [];
  const seated = actorsOf(evening.gameId).map((actor) =>
    isUnclaimed(actor) ? evening.state.picks[offerOf(actor)] : playerOf(actor),
  );
  const who = people().flatMap(({ id, isGM }) => (isGM || seated.includes(id) ? [] : id));
  const about = t("evening.attention.pick");
  return [
    { id: `${evening.id}-pick`, who, about, blocks: false, since: null, form: () => readyCharacterPicker(evening) },
  ];
}
