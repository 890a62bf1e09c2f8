import { actorByRef, newId, update } from "../../play/actors.ts";
import { actorsOf } from "../../play/game.ts";
import { withLook } from "../../play/look/emblem.ts";
import { myId } from "../../play/people.ts";
import { isUnclaimed } from "../../play/players.ts";
import type { FollowUp } from "../../play/waiting.ts";
import { paragraphs, secretBlock } from "../../rules/common/html.ts";
import { lookFrom } from "../../rules/common/look.ts";
import type { Adventure, PreparedPerson, ReadyCharacter } from "../../rules/evening/adventure.ts";
import { deriveId } from "../../rules/log/index.ts";
import type { Content } from "../../ui/parts.ts";
import { flagsOf } from "../../world/casts.ts";
import { LEVELS } from "../../world/records.ts";
import { SYSTEM } from "../../world/system-id.ts";
import { world } from "../../world/world.ts";
import { chips, composer } from "../composer.ts";
import { figureOf, offerOf, type Evening } from "./evening.ts";
import { t } from "./strings.ts";

/** An adventure's figures as actors. Their ids are derived, so that making one again makes no copy. */

export const figureId = ({ id }: Adventure, { key, figure }: { key: string; figure?: string }): string =>
  figure ?? deriveId("adventure", id, key);

function actorData(adventure: Adventure, figure: ReadyCharacter | PreparedPerson, secret: string, more: object) {
  const _id = figureId(adventure, figure);
  const { name, note, sheet, emblem } = figure;
  const items = (sheet?.items ?? []).map((item, place) => ({ ...item, _id: deriveId(_id, place), sort: place }));
  const description = paragraphs(note) + secretBlock(paragraphs(secret), _id);
  const system = { ...sheet?.system, ruleset: adventure.game, description };
  const look = { ...lookFrom(_id), ...(emblem && { emblem }) };
  return { ...withLook({ type: "character", name, system, items, ...more }, look), _id };
}

const createMissing = async (data: { _id: string }[]) => {
  const missing = data.filter(({ _id }) => !actorByRef(_id));
  return missing.length === 0 || (await world.actors.create(missing)).length > 0;
};

/** Everyone owns them until they are picked, so that picking needs no GM. */
export function offerReadyCharacters(adventure: Adventure): Promise<boolean> {
  const ownership = { default: LEVELS.OWNER };
  return createMissing(
    adventure.characters.map((character) =>
      actorData(adventure, character, character.description, {
        ownership,
        flags: { [SYSTEM]: { offer: newId(), ready: character.note || character.name, secretsMarked: true } },
      }),
    ),
  );
}

/** Only the GM sees its sheet. */
export const bringOn = async (adventure: Adventure, person: PreparedPerson): Promise<boolean> =>
  !person.sheet ||
  createMissing([
    actorData(adventure, person, person.secret, {
      ownership: { default: LEVELS.NONE },
      flags: { [SYSTEM]: { secretsMarked: true } },
    }),
  ]);

/** A pick is one move. The character is marked as its player's once no rival can win it. */
export function pickFollowUps(evening: Evening): FollowUp[] {
  return actorsOf(evening.gameId).flatMap((actor): FollowUp | [] => {
    const player = isUnclaimed(actor) && evening.state.picks[offerOf(actor)];
    if (!player) return [];
    return {
      key: `pick ${actor.id}`,
      restsOn: evening.log,
      run: () => update(actor, { flags: { [SYSTEM]: { player } } }),
    };
  });
}

export function readyCharacterPicker(evening: Evening): Content {
  // A player who presses two characters before either has been stored gets one.
  const decides = `pick ${myId()} ${Object.values(evening.state.picks).filter((by) => by === myId()).length}`;
  const offered = evening.onOffer().map((actor) => ({
    key: `pick-${actor.id}`,
    label: actor.name,
    price: String(flagsOf(actor).ready),
    run: () => evening.play({ type: "pick", actor: figureOf(actor), offer: offerOf(actor), decides }),
  }));
  return composer({
    title: t("evening.pick.title"),
    prompt: t("evening.pick.prompt"),
    body: chips(t("evening.pick.title"), offered),
  });
}
