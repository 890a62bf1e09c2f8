import { nameKey } from "../rules/common/names.ts";
import { translator } from "../ui/i18n.ts";
import { button, cluster, type Content } from "../ui/parts.ts";
import { LEVELS, type GameActor, type Person } from "../world/records.ts";
import { world } from "../world/world.ts";
import { actorByRef, openSheet } from "./actors.ts";
import { actorsOf, currentGame, gameOf, myCharacters } from "./game.ts";
import { amGM, myAssigned, people } from "./people.ts";
import { isPlayedByMe, playerOf } from "./players.ts";

/** Getting a character, in the games that have a GM. */

const { t } = translator<typeof import("../../lang/core/characters.en.json")>();

/** The characters that this user plays. A GM owns them all, and also plays those that nobody else does. */
export const playedByMe = (gameId: string): GameActor[] => myCharacters(gameId).filter(isPlayedByMe);

/** Whether it still has the name that every blank sheet is given, in either language. */
export const isUnnamed = (actor: Pick<GameActor, "name">): boolean =>
  t("core.characters.blankNames")
    .split("|")
    .some((name) => nameKey(name) === nameKey(actor.name));

async function createCharacter(gameId: string, player?: Person): Promise<void> {
  const data = { type: "character", name: t("core.characters.blank"), system: { ruleset: gameId } };
  const ownership = player && { ownership: { [player.id]: LEVELS.OWNER } };
  const [actor] = await world.actors.create([{ ...data, ...ownership }]);
  if (!player) await openSheet(actor);
}

/** A button for a blank character and, for a GM, one for each player who has none yet. */
export function newCharacterButtons(gameId: string): Content {
  const seated = new Set(actorsOf(gameId).map(playerOf));
  const waiting = amGM() ? people().filter(({ id, isGM }) => !isGM && !seated.has(id)) : [];
  return cluster(
    waiting.map((player) =>
      button({
        key: `new-character-${player.id}`,
        label: t("core.characters.for", { player: player.name }),
        run: () => createCharacter(gameId, player),
      }),
    ),
    (world.people.may("createActors") || myCharacters(gameId).length === 0) &&
      button({
        key: "new-character",
        label: t("core.characters.new"),
        disabled: !world.people.may("createActors") && t("core.characters.denied"),
        run: () => createCharacter(gameId),
      }),
  );
}

/** Those among which Foundry would ask this player to choose `user.character`. */
export const assignable = (): GameActor[] => (currentGame().seatsPlayers ? [] : playedByMe(currentGame().id));

/** A player with one character in the game being played has nothing to choose. */
export async function assignOnlyCharacter(): Promise<unknown> {
  const assigned = actorByRef(myAssigned() ?? "");
  const [only, second] = amGM() || (assigned && gameOf(assigned) === currentGame()) ? [] : assignable();
  return only && !second && world.people.updateMe({ character: only.id });
}
