import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Database } from "../../tools/preview/server/database.ts";
import { emptyWorld } from "../../tools/preview/server/world.ts";
import { expandObject } from "../../tools/preview/shared/data.ts";

const manifest = { id: "probe", title: "Probe", documentTypes: { Actor: { hero: { htmlFields: ["notes.*"] } } } };
const ID = "a".repeat(16);

function setUp(...breakages) {
  const world = emptyWorld();
  const database = new Database(world, manifest, { generation: 14, breakages: new Set(breakages) });
  const user = (name) => world.users.find((candidate) => candidate.name === name);
  const write = (name, action, type, entries, parent?) =>
    database.modify(user(name), { action, type, entries: [entries].flat(), parent, options: { keepId: true } }).entries;
  const [journal] = write("Host", "create", "JournalEntry", { ownership: { default: 3 } });
  const [actor] = write("Host", "create", "Actor", { type: "hero", ownership: { [user("Ann")._id]: 3 } });
  const [message] = write("Ann", "create", "ChatMessage", { author: user("Ann")._id, rolls: [] });
  const page = (name, action, entries) =>
    write(name, action, "JournalEntryPage", entries, { type: "JournalEntry", id: journal._id });
  return { world, user, write, page, journal, actor, message, inActor: { type: "Actor", id: actor._id } };
}

describe("a player", () => {
  const refused = {
    "create an actor": ({ write }) => write("Ann", "create", "Actor", {}),
    "create a journal": ({ write }) => write("Ann", "create", "JournalEntry", {}),
    "give a new page ownership of its own": ({ page }) => page("Ann", "create", { ownership: { default: 3 } }),
    "create a folder": ({ write }) => write("Ann", "create", "Folder", {}),
    "delete their actor": ({ write, actor }) => write("Ann", "delete", "Actor", { _id: actor._id }),
    "edit another's actor": ({ write, actor }) => write("Bob", "update", "Actor", { _id: actor._id, name: "x" }),
    "add to another's actor": ({ write, inActor }) => write("Bob", "create", "Item", {}, inActor),
    "share their actor": ({ write, actor }) =>
      write("Ann", "update", "Actor", { _id: actor._id, ownership: { default: 3 } }),
    "edit another's message": ({ write, message }) => write("Bob", "update", "ChatMessage", { _id: message._id }),
    "speak as another": ({ write, user }) => write("Bob", "create", "ChatMessage", { author: user("Ann")._id }),
    "write another's flags": ({ write, user }) => write("Bob", "update", "User", { _id: user("Ann")._id, flags: {} }),
    "raise their role": ({ write, user }) => write("Bob", "update", "User", { _id: user("Bob")._id, role: 4 }),
  };
  test.each(Object.entries(refused))("cannot %s", (_name, attempt) => {
    const table = setUp();
    const before = structuredClone(table.world);
    expect(() => attempt(table)).toThrow("lacks permission");
    expect(table.world).toEqual(before);
  });

  test("can write their own actor's items, and anyone's page in a journal that all own", () => {
    const { write, page, actor, journal, inActor } = setUp();
    write("Ann", "create", "Item", { name: "Rope" }, inActor);
    page("Ann", "create", { _id: ID, ownership: { default: -1 } });
    page("Bob", "update", { _id: ID, name: "Ours" });
    expect([actor.items[0].name, journal.pages[0].name]).toEqual(["Rope", "Ours"]);
  });
});

test("a taken embedded id fails the whole batch, and a taken world id overwrites", () => {
  const { world, write, page, journal, actor } = setUp();
  page("Ann", "create", { _id: ID });
  expect(() => page("Bob", "create", [{ name: "innocent" }, { _id: ID }])).toThrow("already exists");
  expect(journal.pages).toHaveLength(1);
  write("Host", "create", "Actor", { _id: actor._id, name: "Usurper" });
  expect(world.actors.map(({ name }) => name)).toEqual(["Usurper"]);
});

test("writes to different keys give the same document in any order", () => {
  const keys = fc.uniqueArray(fc.stringMatching(/^[a-z]{1,4}$/), { minLength: 1 });
  fc.assert(
    fc.property(keys, (names) => {
      const { write, actor } = setUp();
      for (const name of names)
        write("Ann", "update", "Actor", expandObject({ _id: actor._id, [`flags.x.${name}`]: 1 }));
      expect(Object.keys(actor.flags.x).sort()).toEqual(names.toSorted());
    }),
  );
});

test("cleans declared HTML fields only, also inside a parent's data", () => {
  const { write, actor } = setUp();
  const dirty = '<p data-a="1" onclick="x()">Ё<wbr>ж<svg></svg><script>x()</script></p>';
  write("Ann", "update", "Actor", { _id: actor._id, system: { notes: { one: dirty }, plain: dirty } });
  const [journal] = write("Host", "create", "JournalEntry", { pages: [{ text: { content: dirty } }] });
  expect(actor.system).toEqual({ notes: { one: '<p data-a="1">Ёж</p>' }, plain: dirty });
  expect(journal.pages[0].text.content).toBe('<p data-a="1">Ёж</p>');
});

test("each breakage contradicts its assumption", () => {
  expect(() => setUp("playersCannotAddPages").page("Ann", "create", {})).toThrow("lacks permission");

  const { page, write, journal, user } = setUp(
    "writesDoNotMerge",
    "takenIdsOverwrite",
    "htmlIsNotCleaned",
    "rollsLoseOptions",
  );
  for (const name of ["first", "second"]) page("Ann", "create", { _id: ID, name, ownership: { default: -1 } });
  for (const key of ["a", "b"]) page("Ann", "update", { _id: ID, flags: { x: { [key]: 1 } } });
  expect(journal.pages.map(({ name, flags }) => [name, flags])).toEqual([["second", { x: { b: 1 } }]]);
  const data = { author: user("Ann")._id, content: "<svg></svg>", rolls: ['{"options":{"a":1}}'] };
  expect(write("Ann", "create", "ChatMessage", data)).toMatchObject([
    { content: "<svg></svg>", rolls: ['{"options":{}}'] },
  ]);

  const frozen = setUp("playersCannotEditPages");
  frozen.page("Ann", "create", { _id: ID, ownership: { default: -1 } });
  expect(() => frozen.page("Ann", "update", { _id: ID })).toThrow("lacks permission");
});
