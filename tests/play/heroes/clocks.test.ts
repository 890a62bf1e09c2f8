import { expect, test } from "../../world/table.ts";
import { filled, seatMira, seatOsk, startClock } from "../support/heroes.ts";

test("a hero picks among several clocks, and the GM undoes a check or calls a conflict off", async ({ table }) => {
  const { host, ann, sheet } = await seatMira(table);
  const [chase, siege] = [await startClock(host, "Chase", 4), await startClock(host, "Siege", 8)];
  ann.queueDice([1, 1, 1, 2, 1, 3]);
  for (const target of ["Siege", "Chase", "No clock"]) {
    await sheet.press(sheet.keys("against").find((key) => sheet.button(key).label.startsWith(target)));
    await sheet.press("check-will");
  }
  expect(host.messages).toHaveLength(5);
  expect([filled(host, "Chase"), filled(host, "Siege")]).toEqual([1, 1]);

  await host.cast.press(`undo-${chase}`);
  expect(filled(ann, "Chase")).toBe(0);
  expect(ann.card(3).text).toContain("took this check off the clock");
  await host.cast.press(`end-${siege}`);
  await host.dialog.press("confirm");
  expect(ann.card().text).toContain("The conflict was called off.");
  expect(ann.panel.has("fill") || ann.chat.has("fill")).toBe(false);
});

test("two clocks go from empty to full to empty, each leaving the other alone", async ({ table }) => {
  const host = await table.host("heroes");
  const clocks = [
    ["Chase", 4, "Siege", await startClock(host, "Chase", 4)],
    ["Siege", 8, "Chase", await startClock(host, "Siege", 8)],
  ];
  for (const [name, size, other, id] of clocks) {
    for (let step = 1; step <= 2 * size; step++) {
      await host.cast.press(`${step <= size ? "fill" : "clear"}-${id}`);
      expect([filled(host, name), filled(host, other)]).toEqual([size - Math.abs(size - step), 0]);
      if (step === size) expect(host.cast.text).toMatch(/the scene is the GM.s/);
    }
    expect(host.cast.button(`clear-${id}`).disabled).toBe("The clock is empty.");
  }
});

test("a hidden roll gives nothing away, and the GM applies it once", async ({ table }) => {
  const { host, ann, sheet } = await seatMira(table);
  const bob = await seatOsk(host);
  await startClock(host, "Duel", 6);
  const logs = () => JSON.stringify([...table.server.stored.pages]);
  const before = logs();
  const shown = () => [ann, bob, host].map((tab) => tab.chat.text.match(/with a complication/g)?.length ?? 0);
  const legends = shown();
  for (const [mode, counts] of Object.entries({ gm: [1, 0, 1], self: [2, 0, 1], blind: [2, 0, 2] })) {
    ann.rollMode = mode;
    ann.queueDice([3, 3]);
    await sheet.press("check-cunning");
    expect(shown().map((count, place) => count - legends[place])).toEqual(counts);
  }
  expect(logs()).toBe(before);
  expect(ann.chat.has("apply-hidden")).toBe(false);

  table.latency = 300;
  const card = host.card(host.messages.length - 1);
  card.click("apply-hidden");
  await card.press("apply-hidden");
  expect(bob.card(0).text).toContain("1 of 6 filled");
  expect(filled(host, "Duel")).toBe(1);
  await host.reload();
  expect(card.button("apply-hidden").disabled).toContain("already on the clock");
});

test("a hidden check says truly what it does to the clock", async ({ table }) => {
  const { host, ann, sheet } = await seatMira(table);
  await startClock(host, "Duel", 6);
  for (const [mode, face, words] of [
    ["gm", 6, "It fills nothing on “Duel”"],
    ["gm", 1, "The GM applies it to “Duel”"],
    ["self", 1, "The GM cannot see this roll"],
  ]) {
    ann.rollMode = mode;
    ann.queueDice([face, face]);
    await sheet.press("check-cunning");
    expect(ann.card().text).toContain(words);
  }
});

test("checks made at once all count, twenty times over", async ({ table }) => {
  const { host, ann } = await seatMira(table);
  const bob = await seatOsk(host);
  const id = await startClock(host, "Siege", 8);
  table.latency = 300;
  for (let round = 0; round < 20; round++) {
    // Three rounds fill two segments each, and the last fills the two that are left.
    for (const tab of [ann, bob]) {
      tab.queueDice(round < 3 || round === 19 ? [1, 1] : [6, 6]);
      tab.sheet(tab === ann ? "Mira" : "Osk").click("check-will");
    }
    await table.settle();
    expect(host.api.logs("heroes.clock").get(id).state.filled).toBe(round === 19 ? 8 : 2 * Math.min(round + 1, 3));
  }
  // The clock's first card, forty checks, and the news that it is full.
  expect(ann.messages).toHaveLength(42);
  for (const tab of [host, ann, bob]) expect(tab.card().text).toMatch(/8 of 8 filled.*the scene is the GM.s/);
  expect([...ann.notices, ...bob.notices]).toEqual([]);
});

test("two GMs who fill the same segment fill one", async ({ table }) => {
  const host = await table.host("heroes");
  await startClock(host, "Duel", 6);
  const cohost = await table.join("Cohost");
  table.latency = 1500;
  host.card().click("fill");
  await cohost.card().press("fill");
  expect([...host.notices, ...cohost.notices]).toHaveLength(1);
  expect([filled(host, "Duel"), filled(cohost, "Duel")]).toEqual([1, 1]);
});
