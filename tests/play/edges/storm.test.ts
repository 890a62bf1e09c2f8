import { botMove } from "../../rules/edges/scene-bot.ts";
import { figure } from "../../rules/edges/scene-setup.ts";
import { moveAt, sceneOpening } from "../../../src/rules/edges/table/index.ts";
import { expect, test } from "../../world/table.ts";
import { tableOf } from "../support/edges.ts";

const MOVES = Number(process.env.STORM_MOVES ?? 150);

/** Four players, each with a character that all of them own, so that all compete to settle it. */
class Storm {
  tabs = new Map();
  actors = new Map();

  constructor(readonly table) {}

  random = () => this.table.random();
  pick = (items) => items[Math.floor(this.random() * items.length)];
  tabOf = (user) => this.pick(this.tabs.get(user));
  everyTab = () => [...this.tabs.values()].flat();
  scenes = (tab = this.everyTab()[0]) => tab.api.logs("edges.scene");
  storedMoves = () =>
    [...this.table.server.stored.pages.values()]
      .flatMap(({ entries }) => Object.values(entries))
      .filter((entry) => JSON.parse(entry).is === "move").length;

  async playTable(tab, action) {
    const log = tab.api.logs("edges.table").get("edgesTable");
    expect(await this.table.run(log.play(moveAt(tableOf(tab), action)))).toBe(true);
  }

  async seat() {
    const host = await this.table.host("edges");
    for (const name of ["Ann", "Bob", "Cat", "Dan"]) {
      const actor = await this.table.createActor(host, { name, ownership: { default: 3 } });
      const tab = await this.table.join(name);
      this.actors.set(tab.id, actor);
      this.tabs.set(tab.id, this.tabs.size < 2 ? [tab, await this.table.secondTab(tab)] : [tab]);
      await this.playTable(tab, { type: "join", name });
      await this.playTable(tab, { type: "adopt", figure: actor, kind: "character" });
      await this.playTable(tab, { type: "take", figure: actor });
    }
    host.close();
  }

  /** Nobody has a goal or a low parameter, so nobody leaves the game. */
  figureOf(tab, id) {
    const items = tab.world.actors.itemsOf(tab.actor(id));
    const states = items.map((item) => ({ id: item.id, name: item.name, polarity: item.system.polarity }));
    return figure(id, { states, goal: null, parameters: [6, 5, 5, 4] });
  }

  async openScene(id) {
    const now = tableOf(this.everyTab()[0]);
    const { director } = now;
    const players = [...this.actors.keys()].filter((user) => user === director || this.random() < 0.5);
    if (players.length < 2) return this.openScene(id);
    const tab = this.tabOf(director);
    const cast = players.map((player) => ({ player, figure: this.figureOf(tab, this.actors.get(player)) }));
    const options = { tickNeedsSuccess: true, arsenalUses: 1 };
    const opening = sceneOpening(now, { kind: "faceOff", title: id, question: "", director, cast, options });
    const frame = { kind: "faceOff", cast: cast.map((part) => ({ ...part, figure: part.figure.id })) };
    const log = tab.api.logs("edges.table").get("edgesTable");
    const opened = this.scenes(tab).open(opening, { id });
    await this.table.run(
      opened.then(() => log.play(moveAt(now, { type: "open", scene: id, ...frame, exitsToEnd: 3 }))),
    );
  }

  /** One move, or two made at once from different tabs. Now and then the first tab is cut off soon after. */
  async move(id) {
    const { state } = this.scenes().get(id);
    const moves = Array.from({ length: this.random() < 0.2 ? 2 : 1 }, () => botMove(state, this.random));
    const byTab = new Map(moves.map(({ by, move }) => [this.tabOf(by), move]));
    const [first] = byTab.keys();
    if (this.random() < 0.1) first.cutAfter(1 + Math.floor(this.random() * 4));
    for (const [tab, move] of byTab)
      void this.scenes(tab)
        .get(id)
        .play(move, { text: `Words ${this.random()}` });
    await this.table.settle();
    if (first.link.writesLeft !== Infinity) await first.reload();
    this.table.latency = this.random() < 0.1 ? 300 : 10 + Math.floor(this.random() * 30);
  }
}

test(
  `a storm of ${MOVES} moves loses none, and every effect lands once`,
  { timeout: MOVES * 500 },
  async ({ table }) => {
    const storm = new Storm(table);
    await storm.seat();
    for (let count = 0; storm.storedMoves() < MOVES; count++) {
      await storm.openScene(`scene${count}`);
      while (!storm.scenes().get(`scene${count}`).closed) await storm.move(`scene${count}`);
    }
    const replays = (tab) => {
      const { logs } = tab.src["play/runtime"].runtime;
      return logs.stored().map((log) => Object.assign(Object.create(logs.read(log)), log));
    };
    const judge = await table.join("Host");
    const logs = replays(judge);

    // Each stored move counts, or is handed back to its author.
    expect(logs.reduce((sum, log) => sum + log.steps.length - 1 + log.lost.length, 0)).toBe(storm.storedMoves());
    for (const [user, [tab]] of storm.tabs) {
      const mine = logs.flatMap(({ lost }) => lost).filter(({ by }) => by === user);
      expect(tab.composer.keys("lost-dismiss-")).toHaveLength(mine.length);
      for (const { id, text } of mine) expect(tab.composer.field(`lost-text-${id}`).value).toContain(text);
    }

    // Each actor holds exactly the effects of the closed scenes.
    for (const id of storm.actors.values()) {
      const due = logs.map((log) => [log.id, log.effects.filter(({ actor }) => actor === id)]);
      const held = Object.entries(judge.actor(id).system.ledger).map(([key, json]) => [key, JSON.parse(json)]);
      const [stored, expected] = [held, due].map((all) =>
        Object.fromEntries(all.filter(([, some]) => some.length > 0)),
      );
      expect(stored).toEqual(expected);
      const itemIds = (kind) => due.flatMap(([, all]) => all.filter((e) => e.kind === kind).map((e) => e.item.id));
      expect(new Set(judge.world.actors.itemsOf(judge.actor(id)).map((item) => item.id))).toEqual(
        new Set(itemIds("gain").filter((item) => !itemIds("lose").includes(item))),
      );
    }

    // All tabs agree with one that has only just read the logs.
    const seenBy = (tab) =>
      Object.fromEntries(
        replays(tab).map(({ id, steps, state }) => [id, JSON.stringify([steps.map((s) => s.id), state])]),
      );
    for (const tab of storm.everyTab()) expect(seenBy(tab)).toEqual(seenBy(judge));
  },
);
