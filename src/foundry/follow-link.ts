import { POLARITIES } from "../play/data/kinds.ts";
import { loadViews } from "../play/game-views.ts";
import { currentGame, gameOf, myCharacters } from "../play/game.ts";
import { mayEdit } from "../play/guards.ts";
import { rollFor } from "../play/macros.ts";
import { isUnclaimed } from "../play/players.ts";
import { dropItem } from "../play/sheets/item-drop.ts";
import { ask } from "../ui/dialogs.ts";
import { t } from "../ui/i18n.ts";
import { refuse } from "../ui/notify.ts";
import { button, section } from "../ui/parts.ts";
import type { GameActor } from "../world/records.ts";

/** What the links of `links.ts` do. */

/** The selected token or the assigned character; failing those, the user's only character, or the one they pick. */
async function whoActs(title: string): Promise<GameActor | null> {
  const { id } = currentGame();
  const isMine = (actor: GameActor) => gameOf(actor).id === id && mayEdit(actor);
  const speaker = ChatMessage.getSpeakerActor(ChatMessage.getSpeaker());
  if (speaker && isMine(speaker)) return speaker;
  const mine = myCharacters(id).filter((actor) => isMine(actor) && !isUnclaimed(actor));
  if (mine.length === 0) refuse(t("core.macro.noCharacter"));
  if (mine.length < 2) return mine[0] ?? null;
  const offer = (actor: GameActor, run: () => unknown) =>
    button({ key: actor.id, label: actor.name, style: "wide", run });
  return ask({
    id: "who",
    title,
    present: (answer) => section(mine.map((actor) => offer(actor, () => answer(actor)))),
  });
}

export async function follow(kind: string, target: string): Promise<unknown> {
  if (kind === "Table") return (await loadViews()).rollOnTable?.(target) ?? refuse(t("core.link.noTables"));
  const [word = "", ...rest] = target.trim().split(/\s+/);
  const [first, name] = [word.toLowerCase(), rest.join(" ")];
  if (kind === "State" && !(name && POLARITIES.some((polarity) => polarity === first)))
    return refuse(t("core.link.badState"));
  const actor = await whoActs(name || first);
  if (!actor || kind === "Roll") return actor && rollFor(actor, first, name);
  return dropItem(actor, new CONFIG.Item.documentClass({ name, type: "state", system: { polarity: first } }));
}
