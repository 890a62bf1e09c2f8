import { sceneProcedure } from "../../src/rules/edges/scene/index.ts";
import { moveAt, present, sceneOpening, tableProcedure } from "../../src/rules/edges/table/index.ts";
import { seeded } from "../../src/rules/common/random.ts";
import { botMove } from "../rules/edges/scene-bot.ts";
import { figure } from "../rules/edges/scene-setup.ts";
import { hostWorld, openPanel, userId } from "./support/edges-table.ts";
import { createActor, expect, test } from "./support/fixtures.ts";
import { logPages, storedReplay } from "./support/stored-logs.ts";

const MOVES = Number(process.env.STORM_MOVES ?? 150);
const PLAYERS = ["Ann", "Bob", "Cat", "Dan", "Eve"];
const TABLE = "edgesTable";
// Seven pages are drawn in software, so fewer pixels save minutes.
const SMALL = { width: 700, height: 400 };

/** Five players, each with a character that all of them own, so that all compete to settle it. */
class Storm {
  random = seeded(Number(process.env.SEED ?? 7));
  tabs = new Map();
  actors = new Map();
  mishaps = { rivals: 0, reloads: 0, secondTabs: 0, cutWhileSettling: 0 };

  constructor(public table) {}

  scene = (id) => storedReplay(this.table, sceneProcedure, id);
  lookup = (id) => this.scene(id)?.state.result ?? null;
  tableLog = () => storedReplay(this.table, tableProcedure(this.lookup), TABLE);
  pick = (items) => items[Math.floor(this.random() * items.length)];
  tabOf = (user) => this.pick(this.tabs.get(user));
  actor = (id) => this.table.world.actors.find(({ _id }) => _id === id);
  logIds = () => [...new Set(logPages(this.table, sceneProcedure.kind).map((page) => page.flags.grani.log))];
  stored = () =>
    logPages(this.table)
      .flatMap((page) => Object.values(page.flags.grani.entries))
      .filter((entry) => JSON.parse(entry).is === "move").length;

  play = (page, kind, id, move, text = "") =>
    page.evaluate((a) => game.system.api.logs(a.kind).get(a.id)?.play(a.move, a), { kind, id, move, text });

  async playTable(user, move) {
    await expect.poll(() => this.play(this.tabOf(user), "edges.table", TABLE, move)).toBe(true);
  }

  async seat() {
    const host = await hostWorld(this.table);
    for (const name of PLAYERS) {
      this.actors.set(await userId(host, name), await createActor(host, { name, ownership: { default: 3 } }));
    }
    await this.table.leave(host);
    for (const [place, [user, actor]] of [...this.actors].entries()) {
      this.tabs.set(user, [await this.table.join(PLAYERS[place], { viewport: SMALL })]);
      await this.playTable(user, { action: { type: "join", name: PLAYERS[place] }, seen: null });
      await this.playTable(user, { action: { type: "adopt", figure: actor, kind: "character" }, seen: null });
      await this.playTable(user, { action: { type: "take", figure: actor }, seen: null });
    }
  }

  /** Nobody has a goal or a low parameter, so nobody leaves the game. */
  figureOf(id) {
    const states = this.actor(id).items.map(({ _id, name, system }) => ({ id: _id, name, polarity: system.polarity }));
    return figure(id, { states, goal: null, parameters: [6, 5, 5, 4] });
  }

  async openScene(id) {
    const now = present(this.tableLog().state, this.lookup);
    const { director } = now;
    const players = [...this.actors.keys()].filter((user) => user === director || this.random() < 0.5);
    if (players.length < 2) return this.openScene(id);
    const cast = players.map((player) => ({ player, figure: this.figureOf(this.actors.get(player)) }));
    const options = { tickNeedsSuccess: true, arsenalUses: 1 };
    const opening = sceneOpening(now, { kind: "faceOff", title: id, question: "", director, cast, options });
    const tab = this.tabOf(director);
    await tab.evaluate((a) => game.system.api.logs("edges.scene").open(a.opening, a).then(Boolean), { opening, id });
    const frame = { kind: "faceOff", cast: cast.map((part) => ({ ...part, figure: part.figure.id })) };
    await this.playTable(director, moveAt(now, { type: "open", scene: id, ...frame, exitsToEnd: 3 }));
  }

  /** One move, or two made at once from different tabs. */
  async move(id, state) {
    const first = botMove(state, this.random);
    const moves = [{ ...first, page: this.tabOf(first.by) }];
    if (this.random() < 0.2) {
      const second = botMove(state, this.random);
      const page = this.tabs.get(second.by).find((tab) => tab !== moves[0].page);
      if (page) this.mishaps.rivals += moves.push({ ...second, page }) - 1;
    }
    const [{ page, by, move }] = moves;
    const isCut = sceneProcedure.apply(state, move, { id: "", by, rules: state.rules }).result && this.random() < 0.4;
    if (isCut) await cutOffOnClose(page, this.random() * 90);
    await Promise.all(
      moves.map((each) => this.play(each.page, "edges.scene", id, each.move, `Words ${this.random()}`)),
    );
    if (!isCut) return;
    await page.waitForTimeout(100);
    await this.table.reload(page);
    this.mishaps.cutWhileSettling++;
  }

  async mishap() {
    const luck = this.random();
    const tabs = this.pick([...this.tabs.values()]);
    if (luck < 0.01) {
      await this.table.reload(this.pick(tabs));
      this.mishaps.reloads++;
    } else if (luck < 0.02 && tabs.length === 1) {
      const crowded = [...this.tabs.values()].filter(({ length }) => length > 1);
      if (crowded.length > 1) await this.pick(crowded).shift().close();
      tabs.push(await this.table.secondTab(tabs[0]));
      this.mishaps.secondTabs++;
    } else if (luck < 0.05) this.table.setLatency(this.random() < 0.1 ? 300 : 10 + Math.floor(this.random() * 30));
  }
}

const cutOffOnClose = (page, delay) =>
  page.evaluate((ms) => {
    Hooks.on("grani.logChanged", ({ closed }) => {
      if (closed) setTimeout(() => preview.disconnect(), ms);
    });
  }, delay);

test(`a storm of ${MOVES} moves loses none, and every effect lands once`, async ({ table }) => {
  test.setTimeout(180_000 + MOVES * 1000);
  const storm = new Storm(table);
  await storm.seat();
  // Two clients may try to settle one item at once, and the server refuses the second.
  table.expectError(/already exists|does not exist/);
  table.setLatency(20);
  for (const tabs of [...storm.tabs.values()].slice(0, 2)) tabs.push(await table.secondTab(tabs[0]));

  for (let count = 0; storm.stored() < MOVES; count++) {
    const id = `scene${count}`;
    await storm.openScene(id);
    for (let log = storm.scene(id); !log.closed; log = storm.scene(id)) {
      await storm.move(id, log.state);
      await storm.mishap();
    }
  }
  table.setLatency(0);
  const scenes = storm.logIds().map((id) => ({ id, ...storm.scene(id) }));
  const logs = [...scenes, storm.tableLog()];
  const lost = logs.flatMap((log) => log.lost);
  console.log({ scenes: scenes.length, stored: storm.stored(), lost: lost.length, ...storm.mishaps });

  await test.step("each stored move counts or is handed back to its author", async () => {
    expect(logs.reduce((sum, log) => sum + log.steps.length - 1 + log.lost.length, 0)).toBe(storm.stored());
    for (const [user, [page]] of storm.tabs) {
      const panel = await openPanel(page);
      const mine = lost.filter(({ by }) => by === user);
      await expect(panel.locator("[data-control^=lost-dismiss-]")).toHaveCount(mine.length);
      for (const { id, text } of mine.filter((entry) => entry.text)) {
        await expect(panel.locator(`[data-control="lost-text-${id}"]`)).toHaveValue(text);
      }
    }
  });

  await test.step("each actor holds exactly the effects of the closed scenes", async () => {
    for (const id of storm.actors.values()) {
      const due = scenes.map((scene) => [scene.id, scene.effects.filter(({ actor }) => actor === id)]);
      const itemIds = (kind) => due.flatMap(([, all]) => all.filter((e) => e.kind === kind).map((e) => e.item.id));
      const held = () => ({
        ledger: Object.entries(storm.actor(id).system.ledger)
          .map(([key, json]) => [key, JSON.parse(json)])
          .filter(([, effects]) => effects.length > 0)
          .sort(([a], [b]) => a.localeCompare(b)),
        items: new Set(storm.actor(id).items.map(({ _id }) => _id)),
      });
      await expect.poll(held, { timeout: 60_000 }).toEqual({
        ledger: due.filter(([, effects]) => effects.length > 0).sort(([a], [b]) => a.localeCompare(b)),
        items: new Set(itemIds("gain").filter((item) => !itemIds("lose").includes(item))),
      });
    }
  });

  await test.step("all clients agree with the server", async () => {
    const truth = Object.fromEntries(
      scenes.map(({ id, steps, state }) => [id, [steps.map((s) => s.id), state.result]]),
    );
    for (const page of [...storm.tabs.values()].flat()) {
      const seen = await page.evaluate(() => ({
        scenes: game.system.api
          .logs("edges.scene")
          .all()
          .map(({ id, steps, state }) => [id, [steps.map((s) => s.id), state.result]]),
        table: JSON.stringify(game.system.api.logs("edges.table").all()[0].state),
      }));
      expect(Object.fromEntries(seen.scenes)).toEqual(truth);
      expect(seen.table).toEqual(JSON.stringify(storm.tableLog().state));
    }
  });
});
