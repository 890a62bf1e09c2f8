import { anyOf } from "../../src/rules/common/random.ts";
import { defaultOptions } from "../../src/rules/edges/fills.ts";
import { counters } from "../../src/rules/edges/model.ts";
import { goalNow } from "../../src/rules/edges/numbers.ts";
import { sceneProcedure } from "../../src/rules/edges/scene/index.ts";
import * as rules from "../../src/rules/edges/table/index.ts";
import { followLostMoves } from "../../src/runtime/lost-moves.ts";
import { botMove } from "../rules/edges/scene-bot.ts";
import { World, type Client } from "./memory-world.ts";

/** Five tabs of three players play Edges at once, each acting on whatever it has heard so far. */

export const TABLE = { id: "table", kind: "edges.table" };
export const sceneId = (id) => ({ id, kind: sceneProcedure.kind });
const PLAYERS = ["ann", "bob", "cat"];
const BASE = 5;

export function read({ runtime }, log) {
  const replay = runtime.logs.read(log);
  return typeof replay === "string" ? null : replay;
}

const lookupIn = (client) => (id) => read(client, sceneId(id))?.state.result ?? null;

export function tableOf(client) {
  const logged = read(client, TABLE).state;
  const scene = logged.scene && read(client, sceneId(logged.scene.id))?.state;
  const table = rules.present(logged, lookupIn(client));
  return scene ? rules.during(table, scene) : table;
}

const sumsOf = ({ runtime, copy }: Client, ref) => runtime.ledgers.of(copy.actors.get(ref)!).sum;
const parametersOf = (client, ref) => [0, 1, 2, 3].map((box) => BASE + sumsOf(client, ref)(counters.parameter(box)));

function figureOf(client: Client, id) {
  const parameterNames = ["a", "b", "c", "d"];
  const aspects = [{ id: `${id}-flaw`, name: "flaw", kind: "flaw" }];
  return {
    id,
    name: id,
    kind: "personal",
    parameters: parametersOf(client, id),
    parameterNames,
    aspects,
    states: [],
    goal: goalNow("goal", [], sumsOf(client, id)),
  };
}

/** As the game does it: a scene is secured before the table builds on its result. */
export async function playTable(client: Client, action) {
  const { scene } = read(client, TABLE).state;
  if (scene && !tableOf(client).scene && (await client.runtime.mover.secure(sceneId(scene.id)))) return true;
  return client.runtime.mover.play(TABLE, rules.moveAt(tableOf(client), action));
}

export class Race {
  readonly world: World;
  /** Every text that a move carried, with its author. */
  private readonly written = new Map<string, string>();
  private readonly handedBack = new Map<string, string>();
  private regained = 0;
  /** Each scene's result as the table first sealed it on the server. */
  private readonly sealed = new Map<string, string>();
  private readonly busy = new Set<Client>();
  private readonly copies = new Map<string, number[]>();
  private readonly witness: Client;

  constructor(
    seed: number,
    private readonly pace = "inOrder",
  ) {
    this.world = new World(seed, (runtime) => {
      runtime.logs.register({ procedure: sceneProcedure } as never);
      runtime.logs.register({ procedure: rules.tableProcedure(lookupIn({ runtime })), singleton: TABLE.id } as never);
    });
    for (const ref of PLAYERS) this.world.addActor({ ref });
    for (const user of [...PLAYERS, "ann", "bob"]) {
      followLostMoves(this.world.join(user).runtime.logs, user, {
        lost: ({ entry }) => this.handedBack.set(entry.id, entry.text ?? ""),
        regained: ({ entry }) => (this.handedBack.delete(entry.id), this.regained++),
      });
    }
    this.witness = this.world.clients[2]!;
  }

  async run(turns: number): Promise<this> {
    const { world } = this;
    for (const client of world.clients.slice(0, PLAYERS.length)) {
      for (const action of [
        { type: "join", name: client.user },
        { type: "adopt", figure: client.user, kind: "character" },
        { type: "take", figure: client.user },
      ]) {
        await Promise.all([playTable(client, action), world.calm()]);
      }
    }
    if (this.pace === "byPost")
      await Promise.all([playTable(this.witness, { type: "pace", pace: this.pace, deadline: 1 }), world.calm()]);
    for (let turn = 0; turn < turns; turn++) {
      const client = anyOf(world.random, world.clients)!;
      if (world.random() < (client.isStalled ? 0.15 : 0.02)) client.isStalled = !client.isStalled;
      if (!this.busy.has(client)) {
        this.busy.add(client);
        void this.act(client)
          .catch((error) => world.errors.push(error))
          .finally(() => this.busy.delete(client));
      }
      for (let steps = Math.floor(world.random() * 9); steps > 0; steps--) await world.step();
      this.noteSeals();
    }
    await world.calm();
    return this;
  }

  /** Whatever should hold once the links are quiet, and does not. */
  async faults(): Promise<string[]> {
    const { world } = this;
    const shown = (client) => JSON.stringify([tableOf(client), PLAYERS.map((ref) => parametersOf(client, ref))]);
    // Before the newcomer, who would settle whatever the others have missed.
    const seen = world.clients.map(shown);
    const newcomer = world.join("dan");
    await world.calm();
    const table = tableOf(newcomer);
    const kept = new Set(
      newcomer.runtime.logs
        .stored()
        .flatMap((log) => read(newcomer, log))
        .flatMap(({ steps, takenBack }) => [...steps, ...takenBack].map(({ text }) => text)),
    );
    const numbers = (client) => PLAYERS.map((ref) => parametersOf(client, ref));
    const checks = {
      "nothing throws": world.errors.length === 0,
      "all clients agree": seen.every((view) => view === shown(newcomer)),
      "no move that counts is said to be lost": newcomer.runtime.logs
        .stored()
        .every((log) => !read(newcomer, log)?.steps.some(({ id }) => this.handedBack.has(id))),
      "no sealed scene changes": [...table.past].every(
        ({ id, result }) => (this.sealed.get(id) ?? JSON.stringify(result)) === JSON.stringify(result),
      ),
      "a scene reads as the table sealed it": [...table.past].every(
        ({ id, result }) => result.ending === lookupIn(newcomer)(id)?.ending,
      ),
      "parameters stay from 1 to 9": numbers(newcomer)
        .flat()
        .every((value) => value >= 1 && value <= 9),
      "every text counts or is handed back": [...this.written.keys()].every(
        (text) => kept.has(text) || [...this.handedBack.values()].includes(text),
      ),
      "a copy keeps its numbers": [...this.copies].every(
        ([ref, values]) => String(parametersOf(newcomer, ref)) === String(values),
      ),
      "all effects are settled": PLAYERS.every(
        (ref) => newcomer.runtime.ledgers.of(newcomer.copy.actors.get(ref)!).unsettled.size === 0,
      ),
      "a damaged entry changes no sheet": String(numbers(newcomer)) === String(numbers(await this.afterDamage())),
    };
    return Object.entries(checks).flatMap(([promise, isKept]) => (isKept ? [] : promise));
  }

  get counts() {
    const logs = this.witness.runtime.logs.stored().flatMap((log) => read(this.witness, log) ?? []);
    const { past } = tableOf(this.witness);
    const ended = (how) => [...past].filter(({ ending }) => ending === how).length;
    const total = (name) => logs.reduce((sum, log) => sum + log[name].length, 0);
    return {
      played: ended("played"),
      reverted: ended("reverted"),
      abandoned: ended("abandoned"),
      lost: total("lost"),
      takenBack: total("takenBack"),
      regained: this.regained,
      copies: this.copies.size,
    };
  }

  private async afterDamage(): Promise<Client> {
    const { world } = this;
    const page = anyOf(
      world.random,
      [...world.stored.pages.values()].filter(({ id }) => this.sealed.has(id)),
    );
    if (page) page.entries[anyOf(world.random, Object.keys(page.entries))!] = "{";
    const client = world.join("eve");
    await world.calm();
    return client;
  }

  private noteSeals(): void {
    for (const client of this.world.clients) {
      for (const { id, result } of read(client, TABLE).state.past.from(0).slice(-1))
        if (!this.sealed.has(id)) this.sealed.set(id, JSON.stringify(result));
    }
  }

  private async act(client: Client): Promise<unknown> {
    const { random, newId } = this.world;
    const { mover } = client.runtime;
    const table = tableOf(client);
    const luck = random();
    if (luck < 0.01) return this.copy(anyOf(random, PLAYERS)!);
    if (!table.scene) return this.betweenScenes(client, table, luck);
    const id = sceneId(table.scene.id);
    const log = read(client, id);
    if (!log || log.closed) return null;
    if (luck < 0.03) return mover.play(id, { kind: "gift", player: client.user, by: 1 });
    if (luck < 0.04) return mover.play(id, { kind: "abandon", agree: true, host: true });
    if (luck < 0.12 && log.takeBackBy === client.user) return mover.takeBack(id, log.steps.at(-1).id);
    const { by, move } = botMove(log.state, random, luck < 0.3 ? "random" : "keen");
    if (by !== client.user) return null;
    const text = newId();
    this.written.set(text, by);
    // A refused move leaves its words in the box.
    if (await mover.play(id, move, { text, seen: log })) this.handedBack.set(text, text);
    return null;
  }

  private async betweenScenes(client: Client, table, luck: number): Promise<unknown> {
    const last = rules.revertible(table);
    if (luck < 0.04 && last) return playTable(client, { type: "revert", scene: last.id });
    if (luck < 0.08) return playTable(client, { type: "award", player: client.user, by: 1 });
    return this.openScene(client);
  }

  async openScene(client: Client): Promise<unknown> {
    const table = tableOf(client);
    const cast = table.seats
      .flatMap(({ player, character }) => (character ? { figure: character, player } : []))
      .slice(0, 2);
    if (table.director !== client.user || cast.length < 2) return null;
    const figures = cast.map(({ figure, player }) => ({ player, figure: figureOf(client, figure) }));
    const framing = {
      kind: "faceOff",
      title: "",
      question: "",
      director: client.user,
      cast: figures,
      announced: table.past.length % 2 === 0,
      options: defaultOptions,
    };
    const scene = this.world.newId();
    const refusal = await client.runtime.mover.open(sceneId(scene), rules.sceneOpening(table, framing as never));
    return refusal ?? playTable(client, { type: "open", scene, kind: "faceOff", cast, exitsToEnd: 9 });
  }

  /** A duplicate, or an import of an export, begins a new life with the ledger that it came with. */
  private copy(original: string): void {
    const { stored, newId } = this.world;
    const actor = { ...stored.actors.get(original)!, ref: newId(), life: newId() };
    const effects = Object.values(actor.ledger).flatMap((entry) => JSON.parse(entry).effects ?? JSON.parse(entry));
    const added = (box) =>
      effects.reduce((sum, { counter, by }) => sum + (counter === counters.parameter(box) ? by : 0), BASE);
    this.copies.set(actor.ref, [0, 1, 2, 3].map(added));
    this.world.addActor(actor);
  }
}
