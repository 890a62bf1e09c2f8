import type { Seal } from "../model.ts";
import type { Action } from "./moves.ts";
import { askForWords, owedWithout } from "./closing-words.ts";
import { dismissFate } from "./seats.ts";
import { holderOf, isUndone, playerAfter, refusal, seatOf, withdraw, withMember } from "./state.ts";
import type { OpenScene, PastScene, Table, TableExit, TableOrRefusal } from "./state.ts";

/** A closed scene's result reaches the table, and may be taken off it again. */

function addTokens({ tokens }: Table, change: (player: string) => number): Table["tokens"] {
  return Object.fromEntries(Object.entries(tokens).map(([id, held]) => [id, Math.max(0, held + change(id))]));
}

function countIntroduction(table: Table, { kind, cast }: OpenScene, { ending }: Seal, by: 1 | -1): Table {
  const member = table.members[cast[0]?.figure ?? ""];
  if (!member || kind !== "introduction" || ending !== "played") return table;
  return withMember(table, member.id, { introductions: member.introductions + by });
}

function withDeeds({ deeds }: Table, scene: string, result: Seal): Table["deeds"] {
  return (result.deeds ?? []).reduce((all, { figure, ...deed }) => {
    const kept = (all[figure] ?? []).filter(({ goal, box }) => goal === deed.goal && box !== deed.box);
    return { ...all, [figure]: [...kept, { ...deed, scene }] };
  }, deeds);
}

function takeOut(table: Table, exit: TableExit): Table {
  const deeds = Object.fromEntries(Object.entries(table.deeds).filter(([figure]) => figure !== exit.figure));
  return withdraw({ ...table, deeds, exits: [...table.exits, exit] }, exit.figure, exit.how);
}

function markUndone({ undone }: Table, { cast }: OpenScene, isNow: boolean): string[] {
  const figures = cast.map(({ figure }) => figure);
  return [...undone.filter((figure) => !figures.includes(figure)), ...(isNow ? figures : [])];
}

/** Ends the open scene: the turn passes, tokens change hands and figures leave. */
export function fold(table: Table, result: Seal): Table {
  const { scene, game, playingOn, playedOnFrom, lowered } = table;
  if (!scene) return table;
  const { ending } = result;
  const deeds = withDeeds(table, scene.id, result);
  const exits = result.exits.map((exit) => ({
    ...exit,
    player: holderOf(table, exit.figure)?.player ?? null,
    scene: scene.id,
    deeds: deeds[exit.figure] ?? [],
  }));
  const next: Table = {
    ...table,
    scene: null,
    past: table.past.and({
      ...scene,
      game,
      ending,
      result,
      exits,
      before: { playingOn, playedOnFrom, deeds: table.deeds, lowered },
    }),
    // A scene that never took place does not use up its director's turn.
    director: ending === "abandoned" ? scene.director : playerAfter(table, scene.director),
    tokens: addTokens(table, (player) => (result.tokens[player] ?? 0) + (result.gifts?.[player] ?? 0)),
    deeds,
    lowered: [...new Set([...lowered, ...(result.lowered ?? [])])],
    undone: markUndone(table, scene, isUndone(result)),
  };
  return askForWords(dismissFate(exits.reduce(takeOut, countIntroduction(next, scene, result, 1))));
}

const lastPlayedIndex = ({ past }: Table) => past.findLastIndex(({ ending }) => ending !== "abandoned");

/** The one scene that can be reverted now, if there is one. */
export function revertible(table: Table): PastScene | null {
  const index = lastPlayedIndex(table);
  const scene = index < 0 || table.scene ? undefined : table.past.at(index);
  return scene?.game === table.game && !isUndone(scene) ? scene : null;
}

/** Those who left in a scene and would come back as shared characters, because their players have taken others. */
export const sharedByRevert = (table: Table, { exits }: PastScene): TableExit[] =>
  exits.filter(({ player }) => player !== null && seatOf(table, player)?.character !== null);

function bringBack(table: Table, { figure, player }: TableExit): Table {
  const seats = table.seats.map((seat) =>
    seat.player === player && !seat.character ? { ...seat, character: figure } : seat,
  );
  return withMember({ ...table, seats }, figure, { status: "playing" });
}

/** Gifts stay, and so does the turn. The scene's effects on sheets are withdrawn by the procedure's `annuls`. */
export function revert(table: Table, { scene: id, host }: Action<"revert">, by: string): TableOrRefusal {
  if (!host && !seatOf(table, by)) return refusal("notSeated");
  const scene = revertible(table);
  if (scene?.id !== id) return refusal("notRevertible");
  const next: Table = {
    ...table,
    ...scene.before,
    past: table.past.with(lastPlayedIndex(table), { ...scene, ending: "reverted", exits: [] }),
    tokens: addTokens(table, (player) => -(scene.result.tokens[player] ?? 0)),
    exits: table.exits.filter((exit) => exit.scene !== id),
    undone: markUndone(table, scene, true),
    owed: owedWithout(table, scene),
  };
  return scene.exits.reduce(bringBack, countIntroduction(next, scene, scene.result, -1));
}
