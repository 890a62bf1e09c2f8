import { sceneProcedure } from "../../src/rules/edges/scene/index.ts";
import { moveAt, present, sceneOpening, tableProcedure } from "../../src/rules/edges/table/index.ts";
import { composeMove, composeOpening, deriveId, OPENING, replay } from "../../src/rules/log/index.ts";
import { playScene, seeded } from "../rules/edges/scene-bot.ts";
import { figure } from "../rules/edges/scene-setup.ts";

const NARRATION = "The ferry lists, and the map slides across the deck towards the open hatch. ".repeat(3);

function append(procedure, logId, entries, move, by) {
  const id = deriveId(logId, Object.keys(entries).length);
  entries[id] = composeMove(procedure, replay(procedure, logId, entries), id, move, { by, at: 0, text: NARRATION });
  if (typeof entries[id] !== "string") throw new Error(`A move in ${logId} was refused.`);
  return id;
}

function settle(actor, logId, effects) {
  const own = effects.filter((effect) => effect.actor === actor._id);
  if (own.length > 0) actor.system.ledger[logId] = JSON.stringify(own);
  for (const { kind, item: { id, ...data } = {} } of own) {
    if (kind === "gain") actor.items.push({ ...actor.items[0], ...data, _id: id });
    if (kind === "lose") actor.items = actor.items.filter(({ _id }) => _id !== id);
  }
}

/** Gives a world with a seated table a past: face-offs played by bots, their effects settled, their cards in chat. */
export function addHistory(world, scenes: number, messages: number): void {
  const journal = world.journal.find(({ flags }) => flags.grani?.role === "logs");
  const tablePage = journal.pages.find(({ flags }) => flags.grani.kind === "edges.table");
  const { log: tableId, entries: tableEntries, epoch } = tablePage.flags.grani;
  const results = new Map();
  const lookup = (id) => results.get(id) ?? null;
  const tableRules = tableProcedure(lookup);
  const random = seeded(1);
  const cards = [];

  for (let count = 0; count < scenes; count++) {
    const id = deriveId("scene", count);
    const table = present(replay(tableRules, tableId, tableEntries).state, lookup);
    const actors = table.seats.map(({ character }) => world.actors.find(({ _id }) => _id === character));
    const cast = table.seats.map(({ player, character }, seat) => {
      const held = actors[seat].items.filter(({ type }) => type === "state");
      const states = held.map(({ _id, name, system }) => ({ id: _id, name, polarity: system.polarity }));
      // With no goal and sound parameters, nobody leaves the game.
      return { player, figure: figure(character, { states, goal: null }) };
    });
    const options = { tickNeedsSuccess: true, arsenalUses: 1 };
    const { director } = table;
    const opening = sceneOpening(table, {
      kind: "faceOff",
      title: `Scene ${count}`,
      question: "",
      director,
      cast,
      options,
    });
    const frame = { kind: "faceOff", cast: cast.map((part) => ({ ...part, figure: part.figure.id })) };
    append(
      tableRules,
      tableId,
      tableEntries,
      moveAt(table, { type: "open", scene: id, ...frame, exitsToEnd: 3 }),
      director,
    );

    const entries = { [OPENING]: composeOpening(opening, { by: director, at: count }) };
    playScene(opening, id, random, "keen", (_scene, move, by) => {
      cards.push({ by, log: id, step: append(sceneProcedure, id, entries, move, by) });
    });
    const { state, effects } = replay(sceneProcedure, id, entries);
    results.set(id, state.result);
    for (const actor of actors) settle(actor, id, effects);
    journal.pages.push({
      ...tablePage,
      _id: id,
      flags: { grani: { log: id, kind: sceneProcedure.kind, epoch, entries } },
    });
  }

  if (cards.length < messages) throw new Error(`${scenes} scenes made only ${cards.length} cards.`);
  const [model] = world.messages;
  world.messages = cards.slice(-messages).map(({ by, ...data }) => ({
    ...model,
    _id: data.step,
    author: by,
    content: `<p>${NARRATION}</p>`,
    flags: { grani: { card: { v: 1, kind: sceneProcedure.kind, data: JSON.stringify(data) } } },
  }));
}
