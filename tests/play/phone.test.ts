import { expect, test } from "../world/table.ts";
import { catchUp, frame, move, playScene, seat } from "./support/edges.ts";
import { callRoll, gather, post } from "./support/evening.ts";

/** Does what the window does as it takes the whole screen. */
async function onPhone(tab) {
  const { Reading } = tab.src["story/window/reading"];
  tab.reading = new Reading(tab.reading.story, { screens: [], sending: null, leave() {} });
  tab.src["story/phone/place"].returnToPlace(tab.reading);
  await tab.table.run(tab.src["story/phone/held-post"].sendHeldPost(tab.reading));
}

async function wake(tab, postInSight = 0) {
  tab.src["story/phone/place"].keepPlace(tab.reading, postInSight);
  await tab.reload();
  await onPhone(tab);
}

async function inAScene(table) {
  const [host, ann] = await gather(table, "pool");
  await host.panel.press("prep-scene-");
  await onPhone(ann);
  return [host, ann];
}

async function rollWhileCutOff(table) {
  const [host, ann] = await inAScene(table);
  await callRoll(host, [ann], "Cross the plank");
  await ann.composer.press("phone-open");
  ann.composer.type("scene-narration", "I do not look down.");
  await ann.composer.press("phone-next");
  ann.link.drop();
  await ann.composer.press("answer-roll");
  expect(ann.composer.text).toContain("Your post is waiting");
  return [host, ann];
}

test("a roll made with no connection goes once, when the page has caught up", async ({ table }) => {
  const [host, ann] = await rollWhileCutOff(table);
  await post(host, "The plank sways.");
  await wake(ann);
  await wake(ann);
  expect(host.story.text.match(/I do not look down/g)).toHaveLength(1);
});

test("it is not sent if its ask has gone, and its words stay on screen", async ({ table }) => {
  const [host, ann] = await rollWhileCutOff(table);
  const atHerDesk = await table.join("Ann");
  await atHerDesk.composer.press("decline");
  await wake(ann);
  expect(host.story.text).not.toContain("look down");
  expect(ann.notices.at(-1)).toContain("was not sent");
  expect(ann.composer.field("stranded-").value).toBe("I do not look down.");
});

test("opening its form again takes it back", async ({ table }) => {
  const [host, ann] = await rollWhileCutOff(table);
  await ann.composer.press("phone-open");
  await wake(ann);
  expect(host.story.text).not.toContain("look down");
  expect(ann.composer.field("scene-narration").value).toBe("I do not look down.");
});

test("a browser that cannot keep a draft promises no post", async ({ table }) => {
  const [, ann] = await inAScene(table);
  await ann.composer.press("phone-open");
  ann.storage.isFull = true;
  ann.composer.type("scene-narration", "I knock.");
  ann.link.drop();
  await ann.composer.press("post");
  expect(ann.composer.text).not.toContain("is waiting");
  expect(ann.notices.at(-1)).toContain("copy your text");
  expect(ann.composer.field("scene-narration").value).toBe("I knock.");
});

test("a reader who had scrolled back returns to the same post", async ({ table }) => {
  const [host, ann] = await inAScene(table);
  for (const words of ["One.", "Two.", "Three."]) await post(host, words);
  ann.reading.isAtEnd = false;
  await wake(ann, 1);
  expect(ann.reading).toMatchObject({ page: 0, goal: 1 });
});

test("where we stand says who has moved, and shows nobody else a sealed raise", async ({ table }) => {
  const tabs = await seat(table);
  const [ann, bob] = tabs;
  await bob.composer.press("pace-byPost");
  await frame(ann, {});
  for (const tab of tabs) await catchUp(tab);
  await playScene(tabs, { until: ({ round }) => round === "stakes" });
  ann.composer.type("raise-", true);
  ann.composer.type(
    ann.composer.keys("secondGoal-").find((key) => !key.includes("outcome")),
    "Take the helm",
  );
  await move(ann);
  expect(ann.cast.text).toMatch(/Where we stand Agatha you · has moved [^]*Take the helm/);
  expect(bob.cast.text).toMatch(/Agatha has moved [^]*Bram you · to move/);
  expect(bob.cast.text).not.toContain("helm");
});
