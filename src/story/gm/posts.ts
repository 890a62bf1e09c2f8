import { actorByRef } from "../../play/actors.ts";
import { portraitOf } from "../../play/look/emblem.ts";
import { amGM } from "../../play/people.ts";
import { isPlayedByMe } from "../../play/players.ts";
import type { Figure } from "../../rules/evening/moves.ts";
import { callsIn, type Call, type Proposal } from "../../rules/evening/procedure.ts";
import { listOf } from "../../ui/i18n.ts";
import { button, cluster, section, text, type Content } from "../../ui/parts.ts";
import type { Post, Speaker } from "../model.ts";
import { withPagePicture } from "../people/known.ts";
import { narrator, signatureOf, speechOf } from "../speech.ts";
import { dotted } from "../strings.ts";
import { beginCall } from "./call-form.ts";
import type { EveningViews } from "./contract.ts";
import { resultPostOf, outlineOf, personMet, valueOf, type EveningStep } from "./outline.ts";
import { t } from "./strings.ts";

/** An evening's moves as posts of the story. */

export function speakerOf({ evening }: EveningViews, figure: Figure | undefined): Speaker {
  if (!figure) return narrator(t("evening.narrator"));
  const actor = actorByRef(figure.id);
  const portrait = portraitOf(actor, figure.id);
  const emblem = actor ? undefined : personMet(evening, figure.id)?.emblem;
  return {
    name: figure.name,
    figure: figure.id,
    portrait: withPagePicture(figure.id, emblem ? { ...portrait, emblem } : portrait),
  };
}

const withdrawButton = ({ evening }: EveningViews, target: string) =>
  button({
    key: `withdraw-${target}`,
    label: t("evening.withdraw"),
    style: "quiet",
    run: () => evening.play({ type: "withdraw", target }),
  });

export const waitingCall = (views: EveningViews, { id, actor }: Call, what = ""): Content =>
  cluster(
    text(dotted(t("evening.call.waits", { name: actor.name }), what), "muted"),
    amGM() && withdrawButton(views, id),
  );

export function waitingProposal(views: EveningViews, proposal: Proposal, what = ""): Content {
  const actor = actorByRef(proposal.actor.id);
  const isMine = actor !== undefined && isPlayedByMe(actor);
  const call = { key: `call-for-${proposal.id}`, label: t("evening.call.open"), run: () => beginCall(views, proposal) };
  return [
    cluster(
      text(dotted(t("evening.proposal.waits"), what), "muted"),
      amGM() && button({ ...call, style: "small" }),
      (amGM() || isMine) && withdrawButton(views, proposal.id),
    ),
    isMine && views.ownRoll(actor),
  ];
}

export function postOf(views: EveningViews, step: EveningStep): Post | undefined {
  const { id, move } = step;
  const signed = signatureOf(step);
  const speech = (figure?: Figure) => speechOf(views.evening.log, step, speakerOf(views, figure));
  const note = (words: string): Post => ({ ...signed, kind: "bookkeeping", text: words });
  switch (move?.type) {
    case undefined:
    case "title":
    case "letPass":
    case "closeScene":
    case "setSession":
      return undefined;
    case "openScene":
      return step.text ? speech() : undefined;
    case "post":
      return speech(move.speaker);
    case "propose":
      return {
        ...speech(move.actor),
        intent: move.goal && t("evening.wants", { goal: move.goal }),
        extra: views.evening.state.proposals.map((each) => each.id === id && waitingProposal(views, each)),
      };
    case "call": {
      const intent = dotted(
        `${listOf(callsIn(move, id).map(({ actor }) => actor.name))}: ${move.what}`,
        move.price && t("evening.call.price", { price: move.price }),
      );
      return {
        ...speech(),
        intent,
        mechanics: [views.terms.summary(valueOf(views.terms, move.terms))],
        extra: views.evening.state.calls.map((each) => each.id.startsWith(id) && waitingCall(views, each)),
      };
    }
    case "result": {
      const result = resultPostOf(views, step);
      if (!result) return undefined;
      const isUntold = result.words !== undefined && !outlineOf(views.evening).last(`told ${move.key}`);
      const extra = result.controls?.();
      if (result.kind !== "roll")
        return { ...signed, ...result, extra, untold: isUntold && "text" in result ? result.text : undefined };
      const intent = dotted(move.goal, result.intent);
      return {
        ...result,
        ...speech(move.actor),
        ...(move.roller && { by: move.roller.id, player: move.roller.name, edit: undefined }),
        intent,
        extra,
        untold: isUntold ? dotted(move.actor?.name, intent) : undefined,
      };
    }
    case "withdraw":
      return note(t("evening.withdrawn", { player: step.authorName }));
    case "meet":
      return { ...signed, kind: "event", text: move.person.name, details: [move.person.note] };
    case "pick":
      return note(t("evening.picked", { player: step.authorName, name: move.actor.name }));
    case "endSession": {
      const { number, ended } = views.evening.state.session;
      const extra = ended && number === move.number && section(views.sessionEnd?.());
      return {
        ...signed,
        kind: "occasion",
        emblem: "candle-light",
        title: t("evening.session.ended", { number: move.number }),
        extra,
      };
    }
    case "beginSession":
      return {
        ...speech(),
        speaker: narrator(t("evening.session.recap", { number: move.number })),
        isTableTalk: true,
      };
  }
}
