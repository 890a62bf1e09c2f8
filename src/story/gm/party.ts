import { openSheet, refOf } from "../../play/actors.ts";
import { newCharacterButtons } from "../../play/characters.ts";
import { actorsOf } from "../../play/game.ts";
import { heldStates } from "../../play/ledger/items.ts";
import { portraitOf } from "../../play/look/emblem.ts";
import { amGM, myId, userName } from "../../play/people.ts";
import { figuresOf, isKnownToAll, isUnclaimed, playerOf } from "../../play/players.ts";
import { listOf } from "../../ui/i18n.ts";
import { button, details, type Content } from "../../ui/parts.ts";
import type { GameActor, Message } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import type { CastGroup, CastMember } from "../model.ts";
import { mapped } from "../sequence.ts";
import { dotted } from "../strings.ts";
import type { Evening, Result } from "./evening.ts";
import { isRecorded } from "./outline.ts";
import { t } from "./strings.ts";

/** What the three games show alike. */

/** The players' characters, and for whoever may see them the GM's own figures. `details` is the game's part of each. */
export function castOf(
  evening: Pick<Evening, "gameId" | "state">,
  more: (actor: GameActor) => Partial<CastMember>,
): CastGroup[] {
  const member = (actor: GameActor): CastMember => {
    const player = playerOf(actor);
    const own = more(actor);
    return {
      id: refOf(actor),
      name: actor.name,
      portrait: portraitOf(actor),
      player,
      current: evening.state.calls.some((call) => call.actor.id === refOf(actor)),
      open: actor.visible
        ? { key: `sheet-${refOf(actor)}`, run: () => openSheet(actor), drag: { type: "Actor", uuid: actor.uuid } }
        : undefined,
      ...own,
      note: dotted(player && (player === myId() ? t("evening.you") : userName(player)), own.note),
    };
  };
  const actors = figuresOf(evening.gameId).filter((actor) => !isUnclaimed(actor));
  return [
    { title: t("evening.party"), members: mapped(actors.filter(isKnownToAll), member) },
    {
      title: t("evening.offstage"),
      members: mapped(
        actors.filter((actor) => !isKnownToAll(actor) && actor.visible),
        member,
      ),
    },
  ];
}

export const castStates = (actor: GameActor): CastMember["states"] =>
  heldStates(actor).map(({ name, polarity }) => ({ label: name, tone: polarity === "positive" ? "good" : "bad" }));

/** What the story has left a character with, for the book's cast. */
export function leftWith(actor: GameActor): string {
  const states = heldStates(actor).map(({ name }) => t("evening.role.state", { name }));
  return states.length > 0 ? t("evening.role.leftWith", { states: listOf(states) }) : "";
}

/** Folded away for a GM once the party has gathered. */
export function characterButtons(gameId: string): Content {
  const buttons = newCharacterButtons(gameId);
  return amGM() && actorsOf(gameId).some(playerOf)
    ? details("new-characters", t("evening.newCharacters"), buttons)
    : buttons;
}

/** For the card of a hidden roll, which is in the story only once the GM says so. */
export function revealButton<Data>(evening: Evening<Data>, result: Result<Data>, message: Message): Content {
  const authorId = world.chat.authorOf(message);
  const run = () => evening.record({ ...result, roller: { id: authorId, name: userName(authorId) } });
  return (
    amGM() &&
    !isRecorded(evening, result.key) &&
    button({ key: "reveal", label: t("evening.reveal"), style: "quiet", run })
  );
}
