import { actorByRef, openSheet, refOf } from "../../../play/actors.ts";
import { theGMs, whoPlays } from "../../../play/asks.ts";
import { lifeOf } from "../../../play/ledger/ledger.ts";
import { amGM, isGMOnline, myId } from "../../../play/people.ts";
import { figuresOf } from "../../../play/players.ts";
import type { Ask } from "../../../play/waiting.ts";
import type { Offer } from "../../../rules/pool/table.ts";
import { section, text } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { unsettledList } from "../cards/hidden.ts";
import { offerButtons } from "../cards/table.ts";
import { openRollWindow } from "../cards/window.ts";
import { isCreated } from "../data/character.ts";
import { playerCharacters } from "../data/players.ts";
import { t } from "../data/strings.ts";
import { contestLog, rollLog, tableState, type ContestLog, type RollLog } from "../play/logs.ts";
import { facesOnTheirWay, hasDeletedRoller } from "../play/open-rolls.ts";
import { contestTitle, toMove } from "../play/roll-text.ts";
import { unsettledRolls } from "../play/unsettled-rolls.ts";

/** What the pool game waits for, besides the calls and the words that any game with a GM asks for. */

function rollAsk(log: RollLog): Ask {
  const { hand, terms, intent } = log.state;
  const player = whoPlays(actorByRef(hand.actor.id));
  // With no GM online, the player may set the terms.
  const judges = isGMOnline() ? theGMs() : [...theGMs(), ...player];
  const title = t("pool.roll.title", { name: hand.actor.name });
  const asked = log.steps.findLast(({ move }) => !move || move.type === "terms");
  return {
    id: `${log.id}-${asked?.id}`,
    who: terms ? player : judges,
    about: title,
    detail: intent,
    blocks: true,
    since: asked?.at ?? null,
    open: () => openRollWindow({ kind: "roll", id: log.id, title }),
  };
}

function contestAsk({ id, state, steps }: ContestLog): Ask {
  const title = contestTitle(state);
  const asked = steps.findLast(({ move, before, after }) => !move || before.turn !== after.turn);
  return {
    id: `${id}-${asked?.id}`,
    who: whoPlays(actorByRef(toMove(state).id)),
    about: title,
    detail: state.stakes,
    blocks: true,
    since: asked?.at ?? null,
    open: () => openRollWindow({ kind: "contest", id, title }),
  };
}

const offerAsk = (offer: Offer): Ask => ({
  id: offer.id,
  who: whoPlays(actorByRef(offer.to.id)),
  about: t("pool.offer.waits"),
  detail: offer.choice,
  blocks: false,
  since: null,
  form: () => section(text(offer.choice, "narration"), offerButtons(offer)),
  isPutOff: true,
});

const creationAsk = (actor: GameActor): Ask => ({
  id: `make-${refOf(actor)}${lifeOf(actor)}`,
  who: whoPlays(actor),
  about: t("pool.creation.waits"),
  blocks: false,
  since: null,
  open: () => openSheet(actor),
});

/** Only those who may settle a hidden roll know of its ask. */
const settlementAsks = (actor: GameActor): Ask[] =>
  unsettledRolls(actor).map(({ key }) => ({
    id: `settle-${key}`,
    who: amGM() ? theGMs() : [myId()],
    about: t("pool.hidden.unsettled", { name: actor.name }),
    blocks: false,
    since: null,
    form: () => section(unsettledList(actor)),
    isPutOff: true,
  }));

export function asks(): Ask[] {
  const rolls = rollLog.running().filter((log) => !facesOnTheirWay(log) && !hasDeletedRoller([log.state]));
  const contests = contestLog.running().filter(({ state }) => !hasDeletedRoller(state.sides));
  const offers = tableState().offers.filter(({ to }) => actorByRef(to.id));
  const unfinished = playerCharacters().filter((actor) => !isCreated(actor));
  return [
    ...rolls.map(rollAsk),
    ...contests.map(contestAsk),
    ...offers.map(offerAsk),
    ...unfinished.map(creationAsk),
    ...figuresOf("pool").flatMap(settlementAsks),
  ];
}
