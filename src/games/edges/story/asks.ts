import { people } from "../../../play/people.ts";
import type { Ask } from "../../../play/waiting.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { consentLacking, waitingFor } from "../../../rules/edges/scene/index.ts";
import { agreementLacking, seatOf, type Table } from "../../../rules/edges/table/index.ts";
import { hasEnded, toMove, waitedSince } from "../play/awaited.ts";
import { deadlines } from "../play/deadlines.ts";
import { t } from "../play/strings.ts";
import { currentTable, openScene, tableLog } from "../play/table-log.ts";
import { newGameRequest } from "../table/next-action.ts";
import { wordsAsk } from "./closing-words.ts";

/** All that a table of Edges waits for. An ask with no form of its own is answered in the scene's or the table's composer. */

const ask = (id: string, kind: "seat" | "character" | "over" | "abandon" | "newGame", who: string[]): Ask => ({
  id: `${kind}-${id}`,
  who,
  about: t(`edges.ask.${kind}`),
  blocks: false,
  since: null,
});

function move(table: Table, player: string): Ask {
  const [scene, since] = [openScene()?.state, waitedSince(player, table)];
  const step = scene && waitingFor(scene, player)?.step;
  const kind = step === "draw" ? step : "move";
  const dueAt = deadlines().find((deadline) => deadline.player === player)?.at;
  return { id: `move-${player}-${since}`, who: [player], about: t(`edges.ask.${kind}`), blocks: true, since, dueAt };
}

/** It holds the table up once its player is to direct. */
function character(table: Table, player: string): Ask {
  const blocks = !table.scene && toMove(table).includes(player);
  const exits = table.exits.filter((exit) => exit.player === player).length;
  const since = blocks ? waitedSince(player, table) : null;
  return { ...ask(`${player}-${table.game}-${exits}`, "character", [player]), blocks, since };
}

function abandoning(): Ask[] {
  const log = openScene();
  const [asker] = log?.state.leaving ?? [];
  if (!log || !asker) return [];
  const asked = log.steps.findLast(({ before }) => before.leaving.length === 0);
  return consentLacking(log.state, asker).map((player) => ({
    ...ask(`${asked?.id}-${player}`, "abandon", [player]),
    since: asked?.at ?? null,
  }));
}

function newGame(table: Table): Ask[] {
  const [asker] = table.wantNewGame;
  if (!asker) return [];
  const asked = tableLog()?.steps.findLast(({ before }) => before.wantNewGame.length === 0);
  return agreementLacking(table, asker).map((player) => ({
    ...ask(`${asked?.id}-${player}`, "newGame", [player]),
    since: asked?.at ?? null,
    form: () => newGameRequest(currentTable()),
  }));
}

export function asks(): Ask[] {
  const table = currentTable();
  const isOver = hasEnded(table);
  const seats = table.seats.filter(({ player }) => player !== FATE);
  const players = seats.map(({ player }) => player);
  const newcomers = people().filter(({ id, isGM }) => !isGM && !(id in table.tokens));
  const canMove = (player: string) => player !== FATE && (table.scene || seatOf(table, player)?.character);
  return [
    ...toMove(table).flatMap((player) => (canMove(player) ? move(table, player) : [])),
    ...abandoning(),
    ...newGame(table),
    ...table.owed.flatMap((owed) => wordsAsk(table, owed) ?? []),
    ...seats.flatMap((seat) => (isOver || seat.character ? [] : character(table, seat.player))),
    ...(isOver ? [ask(String(table.past.at(-1)?.id), "over", players)] : []),
    ...newcomers.map(({ id }) => ask(id, "seat", [id])),
  ];
}
