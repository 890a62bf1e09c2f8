import { expect, test } from "../world/table.ts";
import { catchUp, frame, playScene, seat } from "./support/edges.ts";
import { gather, post } from "./support/evening.ts";
import { seatMira, seatOsk } from "./support/heroes.ts";
import { onPhone } from "./support/phone.ts";
import { challenge, seatPlayers } from "./support/pool.ts";

const HOUR = 60 * 60 * 1000;

test("the deadline stands over the button, for its player and for those who wait", async ({ table }) => {
  const [ann, bob] = await seat(table);
  await bob.composer.press("pace-byPost");
  bob.reading.show("table");
  await bob.story.press("deadline-2");
  await frame(ann, {});
  const { shortMomentOf } = ann.src["story/time"];
  for (const tab of [ann, bob]) {
    await catchUp(tab);
    onPhone(tab);
    expect(tab.composer.text).toContain(`until ${shortMomentOf(table.clock.now + 48 * HOUR)}`);
  }
});

test("by post, the one button offers the winner to pick ahead", async ({ table }) => {
  const tabs = await seat(table);
  const [ann, bob] = tabs;
  await bob.composer.press("pace-byPost");
  await frame(ann, {});
  await playScene(tabs, { until: ({ round }) => round === "aftermath" });
  await catchUp(ann);
  onPhone(ann);
  expect(ann.composer.button("phone-open").label).toMatch(/orders/);
  await ann.composer.press("phone-open");
  expect(ann.composer.has("offer-")).toBe(true);
});

test("a login opens at the ask, though an earlier scene is unread", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  await host.panel.press("prep-scene-");
  const cohost = await table.join("Cohost");
  await post(cohost, "The door is barred.");
  cohost.close();
  await post(ann, "I knock.");
  await host.composer.press("mode-close");
  await host.composer.press("close-scene");
  await host.panel.press("prep-scene-");
  await cohost.reload();
  expect(cohost.reading.page).toBe(0);

  cohost.close();
  await catchUp(ann);
  await ann.composer.press("mode-attempt");
  ann.composer.type("attempt-goal", "Force the door");
  await ann.composer.press("attempt-send");
  await cohost.reload();
  expect(cohost.reading.page).toBe(1);
});

test("the one button leads straight to an ask that has a window of its own", async ({ table }) => {
  const { ann, bob } = await seatPlayers(table, { created: true });
  await challenge(ann, "Who takes the helm", "Pilot");
  await catchUp(bob);
  onPhone(bob);
  await bob.composer.press("phone-open");
  expect(bob.dialog.has("accept")).toBe(true);
});

async function openRolls(tab) {
  tab.src["story/phone/rolls"].watchRolls(new AbortController().signal);
  await tab.table.run(tab.src["story/phone/rolls"].openRolls());
  return tab.window("rolls");
}

test.for([
  ["gm", ["Host", "Ann"]],
  ["blind", ["Host"]],
  ["self", ["Ann"]],
])("a roll in the mode %s is shown on the phones of %s alone", async ([mode, readers], { table }) => {
  const { host, ann, sheet } = await seatMira(table);
  const tabs = [host, ann, await seatOsk(host)];
  const [, hers] = [await openRolls(host), await openRolls(ann), await openRolls(tabs[2])];
  await hers.fill("roll-mode", mode);
  ann.queueDice([6, 5]);
  await sheet.press("check-will");
  const shown = tabs.filter((tab) => tab.window("rolls").text.includes("= 12"));
  expect(shown.map(({ name }) => name)).toEqual(readers);
  expect(hers.text).toContain("hidden");
  expect(tabs[2].notices).toEqual([]);
});

test("a free roll of Edges, which is only a card in chat, opens on its phone to be placed", async ({ table }) => {
  const [ann] = await seat(table);
  ann.src["story/phone/rolls"].watchRolls(new AbortController().signal);
  await ann.sheet("Agatha").press("roll");
  expect(ann.dialog.text).toMatch(/Agatha[^]*success/i);
});

test("a phone names no GM when any of them may answer", async ({ table }) => {
  const [host, ann, bob] = await gather(table, "heroes");
  await host.panel.press("prep-scene-");
  await ann.composer.press("mode-attempt");
  ann.composer.type("scene-narration", "I try the door.");
  ann.composer.type("attempt-goal", "Get in");
  await ann.composer.press("attempt-send");
  onPhone(bob);
  expect(bob.composer.text).toContain("Waiting for: the GM");
});
