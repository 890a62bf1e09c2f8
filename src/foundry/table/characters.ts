import { nameKey } from "../../rules/common/names.ts";
import { createActors, mayCreateActors, openSheet, type GameActor } from "../documents.ts";
import { actorsOf, myCharacters } from "../game.ts";
import { translator } from "../i18n.ts";
import { isPlayedByMe, playerOf } from "../players.ts";
import { amGM, people, type Person } from "../users.ts";
import { button, cluster, type Content } from "../view/parts.ts";

/** Getting a character, in the games that have a GM. */

const { t } = translator<typeof import("../../../lang/core/characters.en.json")>();

/** The characters that this user plays. A GM owns them all, and also plays those that nobody else does. */
export const playedByMe = (gameId: string): GameActor[] => myCharacters(gameId).filter(isPlayedByMe);

/** Whether it still has the name that every blank sheet is given, in either language. */
export const isUnnamed = (actor: Pick<GameActor, "name">): boolean =>
  t("core.characters.blankNames")
    .split("|")
    .some((name) => nameKey(name) === nameKey(actor.name));

async function createCharacter(gameId: string, player?: Person): Promise<void> {
  const data = { type: "character", name: t("core.characters.blank"), system: { ruleset: gameId } };
  const ownership = player && { ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } };
  const [actor] = await createActors([{ ...data, ...ownership }]);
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
    (mayCreateActors() || myCharacters(gameId).length === 0) &&
      button({
        key: "new-character",
        label: t("core.characters.new"),
        disabled: !mayCreateActors() && t("core.characters.denied"),
        run: () => createCharacter(gameId),
      }),
  );
}
