import { createActors, mayCreateActors, openSheet, type GameActor } from "../documents.ts";
import { actorsOf, myCharacters } from "../game.ts";
import { translator } from "../i18n.ts";
import { amGM, people, type Person } from "../users.ts";
import { button, cluster, type Content } from "../view/parts.ts";

/** Getting a character, in the games that have a GM. */

const { t } = translator<typeof import("../../../lang/core/characters.en.json")>();

/** The players, GMs apart, who own this actor. */
export const playersOf = (actor: GameActor): Person[] =>
  people().filter(({ id, isGM }) => {
    const user = game.users.get(id);
    return !isGM && user && actor.testUserPermission(user, "OWNER");
  });

/** The characters that this user plays. A GM owns them all, and plays those that no player has. */
export const playedByMe = (gameId: string): GameActor[] =>
  myCharacters(gameId).filter((actor) => !amGM() || playersOf(actor).length === 0);

async function createCharacter(gameId: string, player?: Person): Promise<void> {
  const data = { type: "character", name: t("core.characters.blank"), system: { ruleset: gameId } };
  const ownership = player && { ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } };
  const [actor] = await createActors([{ ...data, ...ownership }]);
  if (!player) await openSheet(actor);
}

/** A button for a blank character and, for a GM, one for each player who has none yet. */
export function newCharacterButtons(gameId: string): Content {
  const seated = new Set(actorsOf(gameId).flatMap((actor) => playersOf(actor).map(({ id }) => id)));
  const waiting = amGM() ? people().filter(({ id, isGM }) => !isGM && !seated.has(id)) : [];
  return cluster(
    waiting.map((player) =>
      button({
        key: `new-character-${player.id}`,
        label: t("core.characters.for", { player: player.name }),
        run: () => createCharacter(gameId, player),
      }),
    ),
    (mayCreateActors() || myCharacters(gameId).length === 0) &&
      button({
        key: "new-character",
        label: t("core.characters.new"),
        disabled: !mayCreateActors() && t("core.characters.denied"),
        run: () => createCharacter(gameId),
      }),
  );
}
