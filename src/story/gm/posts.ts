import { actorByRef } from "../../play/actors.ts";
import { portraitOf } from "../../play/look/emblem.ts";
import { amGM, myId } from "../../play/people.ts";
import type { Figure } from "../../rules/evening/moves.ts";
import { button, cluster, section, text, type Content } from "../../ui/parts.ts";
import type { Post, Speaker, Speech } from "../model.ts";
import { dotted } from "../strings.ts";
import { beginCall } from "./call-form.ts";
import type { EveningViews } from "./contract.ts";
import { accountOf, outlineOf, peopleMet, valueOf, type EveningStep } from "./outline.ts";
import { t } from "./strings.ts";

/** An evening's moves as posts of the story. */

export function speakerOf({ evening }: EveningViews, figure: Figure | undefined): Speaker {
  if (!figure)
    return { name: t("evening.narrator"), portrait: { emblem: "quill-ink", colour: "slate" }, isNarrator: true };
  const actor = actorByRef(figure.id);
  const portrait = portraitOf(actor, figure.id);
  const emblem = actor ? undefined : peopleMet(evening).find(({ id }) => id === figure.id)?.emblem;
  return { name: figure.name, portrait: emblem ? { ...portrait, emblem } : portrait };
}

function whileWaiting(views: EveningViews, { id, by, move }: EveningStep): Content {
  const { evening } = views;
  const call = evening.state.calls.find((each) => each.id === id);
  const proposal = evening.state.proposals.find((each) => each.id === id);
  const actor = move && "actor" in move && move.actor ? actorByRef(move.actor.id) : undefined;
  if (!call && !proposal) return null;
  const withdraw = {
    key: `withdraw-${id}`,
    label: t("evening.withdraw"),
    run: () => evening.play({ type: "withdraw", target: id }),
  };
  return [
    cluster(
      text(call ? t("evening.call.waits", { name: call.actor.name }) : t("evening.proposal.waits"), "muted"),
      proposal &&
        amGM() &&
        button({
          key: `call-for-${id}`,
          label: t("evening.call.open"),
          style: "small",
          run: () => beginCall(views, proposal),
        }),
      (amGM() || by === myId()) && button({ ...withdraw, style: "quiet" }),
    ),
    proposal && by === myId() && actor && views.ownRoll(actor),
  ];
}

export function postOf(views: EveningViews, step: EveningStep): Post | undefined {
  const { id, by, at, move, marked } = step;
  const signed = { id, by, at, player: step.authorName };
  const speech = (figure?: Figure): Speech => ({
    ...signed,
    kind: "speech",
    speaker: speakerOf(views, figure),
    text: step.text,
    marked,
    earlier: step.earlier,
    edit: by === myId() ? async (words) => (await views.evening.log?.editNarration(step, words)) ?? false : undefined,
  });
  const note = (words: string): Post => ({ ...signed, kind: "bookkeeping", text: words });
  switch (move?.type) {
    case undefined:
    case "title":
    case "closeScene":
      return undefined;
    case "openScene":
      return step.text ? speech() : undefined;
    case "post":
      return speech(move.speaker);
    case "propose":
      return {
        ...speech(move.actor),
        intent: move.goal && t("evening.wants", { goal: move.goal }),
        extra: whileWaiting(views, step),
      };
    case "call": {
      const intent = dotted(
        `${move.actor.name}: ${move.what}`,
        move.price && t("evening.call.price", { price: move.price }),
      );
      return {
        ...speech(),
        intent,
        mechanics: [views.terms.summary(valueOf(views.terms, move.terms))],
        extra: whileWaiting(views, step),
      };
    }
    case "result": {
      const account = accountOf(views, step);
      if (!account) return undefined;
      const isUntold = account.words !== undefined && !outlineOf(views.evening).last(`told ${move.key}`);
      if (account.kind !== "roll")
        return { ...signed, ...account, untold: isUntold && "text" in account ? account.text : undefined };
      const intent = dotted(move.goal, account.intent);
      return {
        ...account,
        ...speech(move.actor),
        intent,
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
        speaker: { ...speakerOf(views, undefined), name: t("evening.session.recap", { number: move.number }) },
        isTableTalk: true,
      };
  }
}
