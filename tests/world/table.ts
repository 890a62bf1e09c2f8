import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { test as base, expect, inject } from "vitest";
import { seeded } from "../../src/rules/common/random.ts";
import { FakeClock } from "./clock.ts";
import { collectionsOf, readFixture } from "./saved.ts";
import { Server } from "./server.ts";
import { Tab } from "./tab.ts";

const USERS = { Host: true, Cohost: true, Ann: false, Bob: false, Cat: false, Dan: false };
/** Longer than any wait for a turn at a chore, and shorter than any deadline. */
const QUIET_MS = 30_000;

const built = (name) => join(inject("built"), name);
const shipped = JSON.parse(readFileSync(built("shipped.json"), "utf8"));
const GLOBALS = [
  "setTimeout",
  "clearTimeout",
  "performance",
  "Date",
  "Math",
  "console",
  "fetch",
  "location",
  "navigator",
  "require",
  "exports",
];
const app = compileFunction(`${readFileSync(built("app.js"), "utf8")}\nreturn exports.src;`, GLOBALS, {
  filename: built("app.js"),
});

/** A browser's local storage. `isFull` makes it refuse, as a full one does. */
function browserStorage() {
  const methods = {
    isFull: false,
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      if (storage.isFull) throw new Error("QuotaExceededError");
      storage[key] = value;
    },
  };
  const storage = Object.create(methods);
  return storage;
}

/** One test's world and the people at it: Host and Cohost (GMs), and Ann, Bob, Cat and Dan. All of it follows the seed. */
export class Table {
  readonly server = new Server();
  readonly clock = new FakeClock();
  readonly shipped = shipped;
  /** Whatever a tab logged as an error. Any fails the test. */
  readonly errors = [];
  /** The settings that a GM has copied to the sidebar, by id. */
  readonly sidebar = new Map();
  /** The round trip, in milliseconds. Each message takes from half to one and a half of its share. */
  latency = 20;
  /** The JPEGs among the world's files, by path. */
  readonly pictures = new Map();
  /** Gets each tab as its page loads, before anything has started. */
  onLoad = (_tab) => {};
  /** Answers the tabs' requests to outside services. */
  fetch = async (url) => Promise.reject(new Error(`Nothing answers ${url}`));

  constructor(seed = 1) {
    this.random = seeded(seed);
    for (const [name, isGM] of Object.entries(USERS)) {
      this.server.stored.users.set(this.idOf(name), { id: this.idOf(name), name, isGM });
    }
  }

  /** The same as in the preview. */
  idOf(name) {
    return `user${name}`.padEnd(16, "0");
  }

  delay() {
    return Math.round((this.latency / 2) * (0.5 + this.random()));
  }

  runApp(tab) {
    const globals = {
      ...this.clock.globalsFor(tab.link),
      Math: Object.create(Math, { random: { value: this.random } }),
      console: { ...console, error: (error) => this.errors.push(error) },
      fetch: async (url, ...rest) => {
        const language = /^systems\/grani\/lang\/(\w+)\.json$/.exec(url)?.[1];
        return language ? { json: async () => shipped.strings[language] } : this.fetch(url, ...rest);
      },
      location: new URL(tab.address),
      require: createRequire(import.meta.url),
      exports: {},
      navigator: { userAgent: tab.userAgent },
    };
    return app(...GLOBALS.map((name) => globals[name]));
  }

  /** Opens the world as this user, in a browser of their own. */
  async join(name, { lang = "en", storage = browserStorage() } = {}) {
    const tab = new Tab(this, name, lang, storage);
    await tab.reload();
    return tab;
  }

  /** Another tab of the same user in the same browser. */
  secondTab({ name, language, storage }) {
    return this.join(name, { lang: language, storage });
  }

  /** Joins as the GM of a world that plays this game. */
  host(game, options) {
    this.server.stored.options.set("ruleset", { id: "ruleset", value: game });
    return this.join("Host", options);
  }

  /** Before anyone joins: takes a world that the preview saved, such as "format-2/heroes.json.gz", and its time. */
  loadWorld(file) {
    const collections = collectionsOf(readFixture(file));
    for (const [name, documents] of Object.entries(collections))
      this.server.stored[name] = new Map(documents.map((document) => [document.id, document]));
    this.clock.now = Math.max(...collections.messages.map(({ timestamp }) => timestamp)) + QUIET_MS;
  }

  /** Lets time pass until every write has landed and all that follows from it is done. */
  settle() {
    return this.clock.runWhile((at) => at - this.clock.now <= QUIET_MS);
  }

  /** Settles while a call into a tab runs, and gives its result. */
  async run(promise) {
    const [result] = await Promise.all([promise, this.settle()]);
    return result;
  }

  /** Gives the actor's id. `owners` are names. */
  async createActor(host, data, owners = []) {
    const ownership = Object.fromEntries(owners.map((name) => [this.idOf(name), 3]));
    const [actor] = await this.run(host.world.actors.create([{ type: "character", ownership, ...data }]));
    return actor.id;
  }
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  async table({}, use) {
    const table = new Table();
    await use(table);
    expect(table.errors).toEqual([]);
  },
});

export { expect };
