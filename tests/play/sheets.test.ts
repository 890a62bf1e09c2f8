import { readAdventures } from "../../tools/packs/adventures.ts";
import { skill } from "../characters/after-pie.ts";
import { flag, quality } from "../characters/pool.ts";
import { textOf } from "../world/pane.ts";
import { expect, test } from "../world/table.ts";
import { createHero, itemOf, seatAda } from "./support/after-pie.ts";
import { keyOf, seat, seatTwo } from "./support/edges.ts";
import { gather } from "./support/evening.ts";
import { cards, seatPlayers, total } from "./support/pool.ts";

/** What the sheets of every game share. */

const GM_GAMES = ["pool", "afterPie", "heroes"];
const statesOf = (tab, actor) => tab.src["play/ledger/items"].heldStates(tab.actor(actor)).map(({ name }) => name);
const change = (tab, record, changes) => tab.table.run(tab.world.actors.update(record, changes));

/** As if it were dragged from the sidebar. */
const drop = (tab, actor, item) =>
  tab.table.run(
    tab.src["play/sheets/item-drop"].dropItem(
      tab.actor(actor),
      tab.replica.record("items", { id: "x", pack: "items", ...item }),
    ),
  );

test("a character switched through all four games and back loses nothing", async ({ table }) => {
  const host = await table.host("afterPie");
  const id = await createHero(host, "Ada", [], { karma: 45 }, [
    skill("Fishing", { class: 1, step: 10 }),
    quality("Pilot", ["Storms", "Stars"]),
    flag("Never lie"),
    { type: "aspect", name: "Fears silence", system: { kind: "flaw" } },
    { type: "aspect", name: "Owes the ferryman", system: { kind: "trait" } },
    { type: "state", name: "Poisoned", system: { polarity: "negative", afterPie: { stamina: -3 } } },
  ]);
  const system = { edges: { parameters: [6, 5, 3, 2] }, pool: { dice: 5 }, heroes: { created: true, cunning: 2 } };
  await change(host, host.actor(id), { system });
  await host.sheet(id).fill("cost", 2);
  await host.sheet(id).press("spend");

  /** What each game's sheet shows of its own, and none of the others may. */
  const marks = { edges: "Fears silence", pool: "Pilot", heroes: "Owes the ferryman", afterPie: "Fishing 1.10" };
  const goRound = async () => {
    const [sheet, shown] = [host.sheet(id), []];
    for (const [game, mark] of Object.entries(marks)) {
      await sheet.press("mode");
      await sheet.fill("ruleset", game);
      await sheet.press("mode");
      expect(Object.values(marks).filter((other) => sheet.text.includes(other))).toEqual([mark]);
      shown.push(sheet.text);
    }
    return shown;
  };
  const stored = () => structuredClone([table.server.stored.actors.get(id), table.server.stored.items]);
  const before = stored();
  const first = await goRound();
  await host.reload();
  expect(await goRound()).toEqual(first);
  expect(stored()).toEqual(before);
  expect(host.sheet(id).text).toContain("Stamina 5 of 7");
});

test("a state is picked or invented on the sheet, is held once, and the table hears of it", async ({ table }) => {
  const [ann, bob] = await seat(table);
  const sheet = ann.sheet("Agatha");
  await sheet.press("add-state");
  await ann.dialog.press(ann.dialog.keys("pick-").find((key) => /angry/i.test(ann.dialog.button(key).label)));
  expect(bob.card().text).toMatch(/Ann edits Agatha: adds the state “angry”/i);

  for (const name of ["St. Vitus <dance>", " st. vitus <DANCE> "]) {
    await sheet.press("add-state");
    await ann.dialog.press("polarity-negative");
    ann.dialog.type("state-name", name);
    await ann.dialog.press("confirm");
    expect(bob.card().text).toContain("adds the state “St. Vitus <dance>”");
  }
  expect(ann.notices.at(-1)).toContain("Agatha already has the state");

  await sheet.press(`remove-${itemOf(ann, "Agatha", "armed").id}`);
  expect(bob.card().text).toContain("removes the state “armed”");
  await ann.reload();
  expect(statesOf(ann, "Agatha").join()).toMatch(/^wounded,angry,St\. Vitus <dance>$/i);

  // What was invented is offered to everyone.
  await bob.sheet("Bram").press("add-state");
  await bob.dialog.press("polarity-negative");
  expect(keyOf(bob.dialog, "pick-", "St. Vitus")).toBeDefined();
});

test("a state that was invented can be taken off the table's list", async ({ table }) => {
  const [ann] = await seat(table, ["Ann"]);
  await ann.panel.press("no-setting");
  await ann.cast.press("setting");
  const window = ann.window("setting");
  await window.press("invent-state");
  ann.dialog.type("state-name", "Dry boots");
  await ann.dialog.press("confirm");
  await window.press("forget-positive-Dry boots");
  expect(window.text).not.toContain("Dry boots");
});

test("items are deleted, typed in anew, and change their kind", async ({ table }) => {
  const [ann] = await seat(table, ["Ann"], { characters: { Ann: { flaw: "Proud" } } });
  const sheet = ann.sheet("Agatha");
  await sheet.press("mode");
  await sheet.press(`delete-${itemOf(ann, "Agatha", "Proud").id}`);
  await ann.dialog.press("confirm");
  await sheet.fill("aspect-flaw", "Vain");
  await sheet.fill("name", " ");
  expect(sheet.shownIn("name")).toBe("Agatha");
  for (const [name, kind] of Object.entries({ Vain: "kind-virtue", armed: "polarity-negative" })) {
    const item = ann.sheet(itemOf(ann, "Agatha", name));
    await item.press("mode");
    await item.press(kind);
    expect(item.button(kind).pressed).toBe(true);
  }
  await ann.reload();
  expect(ann.sheet("Agatha").text).toMatch(/Flaw\s*—\s*Virtue.*Vain.*− armed.*− wounded/);
});

test("two who agree to delete one item get no error", async ({ table }) => {
  const host = await table.host("edges");
  await table.createActor(host, { name: "Tom", items: [{ name: "Proud", type: "aspect", system: { kind: "flaw" } }] }, [
    "Ann",
  ]);
  const tabs = [host, await table.join("Ann")];
  for (const tab of tabs) for (const key of ["mode", "delete-"]) await tab.sheet("Tom").press(key);
  for (const tab of tabs) await tab.dialog.press("confirm");
  expect([table.server.stored.items.size, tabs[1].notices]).toEqual([0, []]);
});

test("a field of an item that another owner deletes at that moment is no error", async ({ table }) => {
  const { host, ann } = await seatAda(table, {}, [skill("Fishing")]);
  const item = ann.sheet(itemOf(ann, "Ada", "Fishing"));
  await item.press("mode");
  const resume = ann.link.stall();
  await table.run(host.world.actors.deleteItems(host.actor("Ada"), [itemOf(host, "Ada", "Fishing").id]));
  item.type("class", 2);
  resume();
  await table.settle();
  expect([ann.notices, cards(host)]).toEqual([[], []]);
});

test("a quality or a trait cannot take the name of another on its sheet", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  const items = ["Brave", "Kind"].map((name) => ({ name, type: "aspect", system: { kind: "trait" } }));
  await table.createActor(host, { name: "Mira", items, system: { ruleset: "heroes" } }, ["Ann"]);
  await change(ann, itemOf(ann, "Anna", "Pilot"), { name: "smuggler" });
  await change(ann, itemOf(ann, "Mira", "Brave"), { name: "Kind" });
  expect(ann.notices).toEqual(["Anna already has “Smuggler”.", "Mira already has “Kind”."]);
});

test("a state with a description is not removed unasked, and an aspect is not dropped twice", async ({ table }) => {
  const host = await table.host("edges");
  const items = [{ type: "state", name: "Cursed", system: { polarity: "negative", description: "<p>By an aunt</p>" } }];
  await table.createActor(host, { name: "Ada", items }, ["Ann"]);
  const ann = await table.join("Ann");
  await ann.sheet("Ada").press("remove-");
  expect(ann.dialog.text).toContain("with its description?");
  await ann.dialog.press("cancel");
  for (const _ of "12") await drop(ann, "Ada", { type: "aspect", name: "Vain", system: { kind: "flaw" } });
  expect(ann.sheet("Ada").text).toMatch(/Vain.*Cursed/);
  expect(ann.notices).toEqual([expect.stringContaining("Ada already has “Vain”")]);
});

test("a figure at the table stays shared and stays in its game, and the GM is told why", async ({ table }) => {
  await seatTwo(table);
  const host = await table.join("Host");
  const before = host.actor("Agata").source;
  expect(before.ownership.default).toBe(3);
  await change(host, host.actor("Agata"), { ownership: { default: 2 } });
  await change(host, host.actor("Agata"), { system: { ruleset: "pool" } });
  expect(host.notices).toEqual([expect.stringContaining("Everyone must own Agata"), expect.any(String)]);
  expect(host.actor("Agata").source).toEqual(before);
});

test("one button on two sheets opens two dialogs, each named", async ({ table }) => {
  const { host } = await seatPlayers(table);
  for (const name of ["Anna", "Boris"]) await host.sheet(name).press("flaw");
  expect([...host.windows.values()].map(({ title }) => title).join()).toMatch(/Anna,.*Boris/);
});

test("a dialog refuses a bad award, and once cancelled opens again with its suggestion", async ({ table }) => {
  const { host } = await seatPlayers(table);
  await host.panel.press("grant-experience");
  const suggested = host.dialog.field("amount").value;
  await host.dialog.fill("amount", -3);
  expect([host.notices.length, host.dialog.field("amount").value]).toEqual([1, suggested]);
  await host.dialog.fill("amount", 9);
  await host.dialog.press("cancel");
  await host.panel.press("grant-experience");
  expect([host.dialog.field("amount").value, total(host, "Boris", "experience")]).toEqual([suggested, 0]);
});

test("the table hears of a player's own edits, and what it hears is true", async ({ table }) => {
  const { ann, bob } = await seatPlayers(table);
  const sheet = ann.sheet("Anna");
  await sheet.press("mode");
  await sheet.fill("experience", 40);
  await sheet.fill("dice", 9);
  for (const name of ["Lucky", "Cold"]) await drop(ann, "Anna", { type: "state", name });
  const [lucky, cold] = ["Lucky", "Cold"].map((name) => ann.sheet(itemOf(ann, "Anna", name)));
  for (const state of [lucky, cold]) await state.press("mode");
  await lucky.press("polarity-negative");
  await cold.fill("name", "lucky");
  await change(ann, itemOf(ann, "Anna", "Cold"), { name: "lucky" });
  expect(ann.notices).toEqual(Array(2).fill(expect.stringContaining("already has the state")));
  await cold.fill("name", "Frozen");
  expect(cards(bob).map((text) => text.replace("Ann edits Anna: ", "").replace(/\.$/, ""))).toEqual([
    "Experience 0 → 40",
    "Pool 7 → 9",
    "adds “Lucky”",
    "adds “Cold”",
    "“Lucky” is now a negative state",
    "renames a state to “Frozen”",
  ]);
});

test("After P.I.E: weight and a skill's rank are announced, and news comes in its reader's language", async ({
  table,
}) => {
  const { host, ann, sheet } = await seatAda(table, {}, [skill("Fishing")]);
  const bob = await table.join("Bob", { lang: "ru" });
  await sheet.press("spend");
  expect(bob.card().text.replaceAll("Ada", "")).toMatch(/^[^a-z]+$/i);
  await sheet.press("mode");
  await sheet.fill("weight", 90);
  expect(host.card().text).toContain("60 → 90");
  const item = ann.sheet(itemOf(ann, "Ada", "Fishing"));
  await item.press("mode");
  await item.fill("class", 3);
  expect(host.card().text).toMatch(/Fishing.*0 → 3/);
});

for (const game of GM_GAMES) {
  test(`${game}: a ready character that nobody has picked can be read by a player, and no more`, async ({ table }) => {
    const [host, ann] = await gather(table, game);
    const unpicked = ann.world.actors.all().find(ann.src["play/players"].isUnclaimed);
    const sheet = ann.sheet(unpicked);
    expect(sheet.text).toContain(unpicked.name);
    const usable = sheet.keys().filter((key) => !key.startsWith("open-") && !sheet.draw().inputs.get(key)?.readOnly);
    expect(usable).toEqual([]);
    await table.run(ann.api.roll(unpicked.id));
    expect(ann.notices).toEqual([expect.stringContaining("not yours to play")]);
    expect([ann.sheet(ann.character).has("mode"), host.sheet(unpicked.id).has("mode")]).toEqual([true, true]);
  });

  test(`${game}: each ready character's secret is stored in a secret block`, async ({ table }) => {
    const host = await table.host(game);
    await host.panel.press("shipped-adventure");
    const { characters } = readAdventures("en").find((adventure) => adventure.game === game);
    for (const { name, description } of characters) {
      const parts = host.actor(name).system.description.split('<section class="secret"');
      expect(
        parts.map((html) => textOf(html).includes(description.slice(0, 20))),
        name,
      ).toEqual([false, true]);
    }
  });

  test(`${game}: a player who was given a character while away has it from their login`, async ({ table }) => {
    const host = await table.host(game);
    for (const [name, owner] of Object.entries({ Ada: "Ann", Bea: "Bob", Cyd: "Bob" }))
      await table.createActor(host, { name }, [owner]);
    host.close();
    expect((await table.join("Ann")).character.name).toBe("Ada");
    expect((await table.join("Bob")).character).toBeUndefined();
  });
}

test("a macro that cannot roll says why, and posts nothing", async ({ table }) => {
  const { host, ann } = await seatAda(table, {}, [skill("Riding")]);
  const [ada, theirs] = [ann.actor("Ada").id, await createHero(host, "Bo", ["Bob"])];
  const child = await table.createActor(host, { name: "Child" }, ["Ann"]);
  const hero = await table.createActor(host, { name: "Mira", system: { ruleset: "heroes" } }, ["Ann"]);
  for (const [[actor, name, argument], reason] of [
    [["0123456789abcdef"], "no longer exists"],
    [[theirs], "not yours to play"],
    [[ada, "constructor"], "no roll named “constructor”. It has: check, skill."],
    [[ada, "skill", "0123456789abcdef"], "That skill is no longer on the sheet."],
    [[child], "This character is still being made."],
    [[hero, "check", "will"], "Mira is not finished yet."],
  ]) {
    await table.run(ann.api.roll(actor, name, argument));
    expect(ann.notices.splice(0)).toEqual([expect.stringContaining(reason)]);
  }
  expect(ann.messages).toEqual([]);
});

for (const lang of ["en", "ru"]) {
  test(`a macro or a link names a facet as the sheet of either language spells it, for a reader in ${lang}`, async ({
    table,
  }) => {
    const host = await table.host("heroes", { lang });
    const heroes = { created: true, will: 1, cunning: 2 };
    const id = await table.createActor(host, { name: "Mira", system: { heroes } });
    for (const [bonus, facet] of ["body", "will", "cunning"].entries()) {
      const spellings = ["en", "ru"].map((each) => table.shipped.strings[each][`GRANI.heroes.facet.${facet}`]);
      for (const name of [facet, ...spellings, spellings[1].toLowerCase()]) {
        host.queueDice([5, 5]);
        await table.run(host.api.roll(id, "check", name));
        expect(host.messages.at(-1).rolls[0].total, name).toBe(10 + bonus);
      }
    }
    expect(host.notices).toEqual([]);
  });
}

test("a character picked after the host has changed the game becomes its player's own", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  await table.run(host.world.options.write("ruleset", "pool"));
  await host.panel.press("shipped-adventure");
  await ann.composer.press("pick-");
  expect(ann.character.name).toBe("Marta Quill");
});
