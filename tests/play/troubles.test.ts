import { expect, test } from "../world/table.ts";
import { createHero } from "./support/after-pie.ts";
import { begin, catchUp, factionsOf, fillFrame, move, seatTwo, sketch } from "./support/edges.ts";
import { cards, cardsWith, cardWith, declare, itemOf, pools, seatPlayers, setPool, total } from "./support/pool.ts";

/** Damaged records, lost links, and moves that come late or twice, in any game. */

const entriesOf = (table, kind) => [...table.server.stored.pages.values()].find((page) => page.kind === kind).entries;

function cutInHalf(entries, words) {
  const key = Object.keys(entries).find((each) => entries[each].includes(words));
  entries[key] = entries[key].slice(0, entries[key].length / 2);
}

async function inAFaceOff(table) {
  const tabs = await seatTwo(table);
  await begin(tabs);
  return tabs;
}

async function declareGoal(tab, goal, text) {
  tab.composer.type("goal-", goal);
  await move(tab, { text });
}

/** As a macro would. */
const award = (host, amount, name) =>
  host.table.run(
    host.api
      .logs("pool.table")
      .get("pool-table")
      .play({ type: "award", actors: [{ id: host.actor(name).id, name }], amount, reason: "" }),
  );

test("a damaged move is named, what followed it is handed back, and play goes on from before it", async ({ table }) => {
  const [ann, bob] = await inAFaceOff(table);
  await declareGoal(ann, "Seize the map");
  await declareGoal(bob, "Keep the map", "Boris bars the hatch.");
  cutInHalf(entriesOf(table, "edges.scene"), "Seize");
  for (const tab of [ann, bob]) await tab.reload();

  expect(ann.card().text).toContain("A damaged move was left out");
  expect(bob.panel.field("lost-text-").value).toBe("Boris bars the hatch.\n\nKeep the map");
  await bob.panel.press("lost-dismiss-");
  expect(bob.panel.has("lost-text-")).toBe(false);
  await declareGoal(ann, "Seize it again");
  expect(bob.composer.field("scene-narration").value).toBe("Boris bars the hatch.");
});

test("what a newer version stored is refused, and stays as it was", async ({ table }) => {
  const [ann] = await inAFaceOff(table);
  const { stored } = table.server;
  const format = 99;
  entriesOf(table, "edges.scene").future = JSON.stringify({ v: format, is: "prophecy" });
  Object.assign(stored.actors.get(ann.actor("Agata").id).system, { format, fate: "sealed" });
  const before = structuredClone([stored.actors, stored.pages]);

  await ann.reload();
  expect(ann.panel.text).toContain("newer version");
  expect(ann.panel.has("scene-go")).toBe(false);
  await table.run(ann.world.actors.update(ann.actor("Agata"), { name: "Changed" }));
  expect(ann.notices.at(-1)).toContain("newer version");
  expect([stored.actors, stored.pages]).toEqual(before);
});

test("narration past the limit is refused and kept, even in a browser with no room for drafts", async ({ table }) => {
  const [ann, bob] = await inAFaceOff(table);
  ann.storage.isFull = true;
  const text = "Fog. ".repeat(4000);
  await move(ann, { text: `${text}!` });
  expect(ann.notices.at(-1)).toContain("20,000 characters");
  expect(ann.composer.field("scene-narration").value).toBe(`${text}!`);
  await move(ann, { text });
  expect(bob.card().text).toContain("Fog. Fog.");
});

test("a damaged early move rewrites no sheet, a damaged ledger entry is named, and the GM is told", async ({
  table,
}) => {
  const { host } = await seatPlayers(table);
  for (const amount of [18, 4]) await award(host, amount, "Anna");
  cutInHalf(entriesOf(table, "pool.table"), '"amount":18');
  await host.reload();
  expect(total(host, "Anna", "experience")).toBe(22);
  expect(host.panel.text).toContain("Every sheet keeps what was settled on it");
  await award(host, 1, "Anna");
  expect(total(host, "Anna", "experience")).toBe(23);

  cutInHalf(table.server.stored.actors.get(host.actor("Anna").id).system.ledger, '"by":18');
  await host.reload();
  expect(host.panel.text).toContain("A record of one change to Anna is damaged");
  await host.panel.press("damaged-dismiss-");
  expect(host.panel.text).not.toContain("one change to Anna");
});

test("a damaged setting is reported, and can be picked again", async ({ table }) => {
  const host = await table.host("edges");
  await host.panel.press("setting-slow-light.en");
  expect(factionsOf(host)).toHaveLength(5);
  cutInHalf(entriesOf(table, "edges.setting"), '"put"');
  await host.reload();
  expect(host.panel.text).toContain("edges.setting");
  await host.panel.press("setting-slow-light.en");
  expect(host.card().text).toContain("Slow Light");
  await host.cast.press("setting");
  expect(host.window("setting").html.match(/>in play</g)).toHaveLength(5);
  expect(factionsOf(host)).toHaveLength(5);
});

test("an award that is being spent, or a refresh whose dice are staked, cannot be taken back", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  await setPool(host, "Anna", { created: true, dice: 0 });
  await award(host, 2, "Boris");
  await award(host, 4, "Anna");
  expect(host.messages.map((_message, place) => host.card(place).has("take-back"))).toEqual([false, true]);

  const resume = host.link.stall();
  for (const _ of "12") host.card().click("take-back");
  await ann.sheet("Anna").press(`develop-${itemOf(ann, "Anna", "Pilot").id}`);
  ann.dialog.type("aspect", "Landings");
  await ann.dialog.press("confirm");
  resume();
  await table.settle();
  expect(host.card().text).toContain("Pilot");
  expect([
    total(host, "Anna", "experience"),
    total(ann, "Anna", "experience"),
    total(host, "Boris", "experience"),
  ]).toEqual([0, 0, 2]);

  await host.panel.press("refresh");
  await host.dialog.press("confirm");
  expect(pools(ann, "Anna")).toEqual([7]);
  const refresh = cardWith(host, "take-back");
  expect(refresh.button("take-back").disabled).toBeFalsy();
  await declare(ann, "Anna", 3);
  expect(refresh.has("take-back") && !refresh.button("take-back").disabled).toBe(false);
});

test("a move whose answer never came gets its card at the next login, and is not offered again", async ({ table }) => {
  const [ann, bob] = await inAFaceOff(table);
  const words = "Boris counts the oars.";
  bob.composer.type("scene-narration", words);
  bob.cutAfter(1);
  await bob.composer.press("scene-say");
  expect(ann.story.text).toContain(words);
  await bob.reload();
  expect(cardsWith(ann, words)).toHaveLength(1);
  expect(bob.composer.field("scene-narration").value).toBe("");
});

test("an opening that loses its race comes back to its director's form", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await fillFrame(ann);
  const resume = ann.link.stall();
  ann.composer.click("open-scene");
  const pass = ({ id }) =>
    table.run(
      bob.api
        .logs("edges.table")
        .get("edgesTable")
        .play({ action: { type: "pass", player: id }, seen: null }),
    );
  expect(await pass(ann)).toBe(true);
  resume();
  await table.settle();
  expect(ann.notices).not.toEqual([]);
  await pass(bob);
  await catchUp(ann);
  expect(["frame-title", "frame-stage"].map((key) => ann.composer.field(key).value)).toEqual([
    "The ferry",
    "Fog lies on the river.",
  ]);
});

test("a reload just after finishing a character makes no twin", async ({ table }) => {
  (await table.host("edges")).close();
  const ann = await table.join("Ann");
  await ann.composer.press("join");
  const window = await sketch(ann, "character", { name: "Agatha" });
  ann.cutAfter(1);
  await window.press("finish");
  await ann.reload();
  expect(ann.world.actors.itemsOf(ann.actor("Agatha"))).toHaveLength(5);
  await ann.panel.press("new-character");
  expect(ann.dialog.field("step-name").value).toBe("");
});

test("two who start an exchange of blows at once start one", async ({ table }) => {
  const host = await table.host("afterPie");
  await createHero(host, "Ada", ["Ann"]);
  const ann = await table.join("Ann");
  table.latency = 400;
  for (const tab of [host, ann]) tab.panel.click("blows");
  await table.settle();
  expect(ann.api.logs("afterPie.blows").running()).toHaveLength(1);
  expect(cards(ann)).toEqual([expect.stringContaining("Waiting for")]);
});

const addHero = (host, milestones) =>
  host.table.createActor(host, { name: "Mira", system: { heroes: { created: true, milestones } } }, ["Ann"]);

async function chooseTrait(tab) {
  await tab.sheet("Mira").press("advance");
  await tab.dialog.press("buy-newTrait");
  tab.dialog.type("bought-name", "Owes the ferryman");
}

const expectTraitBought = (tab) => {
  expect(tab.world.actors.itemsOf(tab.actor("Mira")).map(({ name }) => name)).toEqual(["Owes the ferryman"]);
  expect(tab.sheet("Mira").html).toContain('aria-label="0 milestones"');
};

test("two GMs who act at once make one change and one message", async ({ table }) => {
  const host = await table.host("heroes");
  await addHero(host, 0);
  const gms = [host, await table.join("Cohost")];
  table.latency = 1500;
  const together = async (key, pane = "panel") => {
    for (const gm of gms) gm[pane].click(key);
    await table.settle();
  };
  await together("end-evening");
  await together("confirm", "dialog");
  expect(cards(host)).toHaveLength(2);
  for (const gm of gms) for (const question of ["learned", "chose", "helped"]) gm.panel.type(`yes-${question}`, true);
  await together("answer-");
  expect(cards(host)).toHaveLength(3);
  for (const gm of gms)
    expect([gm.panel.html.includes('"3 milestones"'), gm.panel.has("answer-")]).toEqual([true, false]);

  // Each of them may write the hero, and so each could create the trait.
  await chooseTrait(gms[1]);
  await gms[1].dialog.press("spend");
  expect(cards(host)).toHaveLength(4);
  expectTraitBought(host);
  await host.panel.press("begin-evening");
  await host.panel.press("end-evening");
  await host.dialog.press("confirm");
  expect(host.card().text).toContain("0 / 1");
});

test("a player's click completes though the GM leaves in the middle of it", async ({ table }) => {
  const host = await table.host("heroes");
  await addHero(host, 3);
  const ann = await table.join("Ann");
  await chooseTrait(ann);
  table.latency = 1000;
  ann.dialog.click("spend");
  await table.clock.pass(300);
  host.close();
  await table.settle();
  expect(ann.card().text).toContain("Owes the ferryman");
  expectTraitBought(ann);
});

test("a scene names the default parameters in its reader's language", async ({ table }) => {
  const [ann] = await inAFaceOff(table);
  await declareGoal(ann, "Win");
  const reader = await table.join("Bob", { lang: "ru" });
  expect(reader.composer.text).toContain("Кровь");
  expect(reader.panel.html).not.toMatch(/Blood|Heart|Wits|Spirit/);
});

test("a seal that is spoilt while its computer sleeps is tried again soon after waking", async ({ table }) => {
  const [ann, bob] = await inAFaceOff(table);
  const tableNotes = (tab) => tab.src["story/table-notes"];
  await table.run(tableNotes(ann).noteUnsigned({ type: "limit", kind: "line", text: "Spiders" }));
  const wake = ann.link.stall();
  let isSecure = false;
  const { tableNotesLog } = tableNotes(ann);
  void tableNotesLog
    .log()
    .secure()
    .then((result) => (isSecure = result));
  await table.run(tableNotes(bob).noteUnsigned({ type: "limit", kind: "line", text: "Drowning" }));
  table.clock.jump(24 * 60 * 60 * 1000);
  wake();
  await table.settle();
  expect(isSecure).toBe(true);
});
