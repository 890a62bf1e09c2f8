import { expect, test } from "../world/table.ts";
import { callRoll, closeScene, endSession, gather } from "./support/evening.ts";

/** How a GM runs scenes and sessions from their screen. */

test("a scene that spans two sessions is in both recaps, and a session ends only when the GM confirms it", async ({
  table,
}) => {
  const [host] = await gather(table, "afterPie");
  await host.cast.press("prep-scene-");
  await host.composer.press("end-evening");
  await host.dialog.press("cancel");
  expect(host.composer.has("recap")).toBe(false);
  await endSession(host);
  await host.composer.press("begin-evening");
  await closeScene(host, "They kept it");
  await endSession(host);
  expect(host.composer.field("recap").value).toMatch(/^\* \*\*Eight.*: They kept it$/);
});

test("between sessions the GM can still call a roll and close the scene", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  await host.cast.press("prep-scene-");
  await endSession(host);
  await callRoll(host, [ann], "Sleep through the bell");
  expect(ann.scenes.text).toContain("Your roll");
  await host.cast.press("prep-close-");
  await host.composer.press("close-scene");
  expect(host.reading.scene.status).toBe("closed");
  expect(host.composer.has("recap")).toBe(true);
});

test("a button that needs the composer leads to it from any page", async ({ table }) => {
  const [host] = await gather(table, "heroes");
  for (const key of ["prep-scene-", "prep-meet-"]) await host.cast.press(key);
  for (const [pane, key, wanted] of [
    [host.story, "prep-close-", "close-scene"],
    [host.cast, "prep-speak-", "post"],
  ]) {
    await host.scenes.press("page-preparation");
    await pane.press(key);
    expect(host.composer.has(wanted)).toBe(true);
  }
});

test("once an ending is open, the screen has the hooks for going on", async ({ table }) => {
  const [host] = await gather(table, "heroes");
  expect(host.cast.text).not.toContain("sends an assessor");
  await host.scenes.press("page-preparation");
  await host.story.press(host.story.keys("prep-scene-").at(-1));
  expect(host.cast.text).toContain("sends an assessor");
});

test("a clock left from an earlier scene takes no check unless it is picked", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  await host.cast.press("prep-scene-");
  await host.cast.press("prep-piece-");
  await closeScene(host, "");
  await host.cast.press("prep-scene-");
  ann.queueDice([1, 1]);
  await ann.sheet(ann.character).press("check-");
  expect(
    host.api
      .logs("heroes.clock")
      .all()
      .map(({ state }) => state.filled),
  ).toEqual([0]);
});
