import { expect, test } from "../world/table.ts";
import { begin, confirm, frame, more, move, playScene, seatTwo, tablePage } from "./support/edges.ts";

/** What the story window offers around the scenes. */

const HOUR = 60 * 60 * 1000;

async function speak(tab, text) {
  tab.composer.type("scene-narration", text);
  await tab.composer.press("scene-speak");
}

async function abandon(tab) {
  await more(tab, "scene-abandon");
  await confirm(tab);
}

test("lines, veils and a pause reach everyone, and name nobody", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  for (const [kind, words] of Object.entries({ line: "Harm to the dog", veil: "The amputation" })) {
    ann.story.type(`limit-${kind}`, words);
    await ann.story.press(`limit-add-${kind}`);
    expect(bob.story.text).toContain(words);
  }
  await bob.story.press("erase-");
  expect(ann.story.text).not.toContain("Harm to the dog");

  await begin([ann, bob]);
  await ann.composer.press("pause");
  expect(bob.composer.text).toContain("Someone has asked for a pause");
  await bob.composer.press("resume");
  expect(ann.composer.has("pause")).toBe(true);

  const stored = [...table.server.stored.pages.values()]
    .map((page) => JSON.stringify(page))
    .find((json) => json.includes("amputation"));
  expect(stored).toContain("isPaused");
  expect(stored).not.toContain("Ann");
});

test("a suggestion frames a scene, each round gives its rule, and a switch hides the dice", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await ann.story.press("setting-tsar-bear.en");
  const ideas = () => ann.composer.keys("idea-").map((key) => ann.composer.button(key).label);
  const first = ideas();
  expect(first).toHaveLength(3);
  await ann.composer.press("more-ideas");
  expect(ideas()).not.toEqual(first);
  expect(bob.panel.has("idea-")).toBe(false);
  await ann.composer.press("idea-");
  expect(ann.composer.field("frame-place").value).not.toBe("");
  const hook = ann.composer.field("frame-stage").value;
  expect(ideas()[0]).toContain(hook);
  await ann.composer.press("open-scene");
  const letters = (text) => text.replace(/\P{L}/gu, "");
  expect(letters(bob.story.text)).toContain(letters(hook));

  await bob.story.press("round-stakes");
  expect(bob.dialog.text).toContain("second goal");

  const showsDice = (tab) => tab.story.html.includes("grani-die ");
  await playScene([ann, bob], { until: () => showsDice(bob) });
  await bob.story.press("show-dice");
  expect([showsDice(ann), showsDice(bob)]).toEqual([true, false]);
});

test("a post being mended, and a draft, outlast a take-back and the scene's close", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await frame(ann);
  await move(ann, { text: "Agata unties the boat." });
  await move(bob, { text: "Boris counts the ors." });
  await bob.story.press("mend-");
  bob.dialog.type("editor", "Boris counts the oars.");

  await speak(ann, "She pushes off.");
  ann.composer.type("scene-narration", "And then");
  await ann.composer.press("scene-take-back");
  expect(ann.composer.field("scene-narration").value).toMatch(/(?=.*She pushes off)(?=.*And then)/s);
  await abandon(ann);

  expect(bob.story.text).toContain("Abandoned");
  await confirm(bob);
  expect(ann.story.text).toContain("Boris counts the oars.");
  await ann.composer.press("leftover-discard");
  await confirm(ann);
  expect(ann.composer.has("leftover-post")).toBe(false);
});

test("a card leads to the open window, and a figure's emblem is changed with no file", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await begin([ann, bob]);
  await ann.scenes.press("page-title");
  expect(ann.card().has("scene-go")).toBe(false);
  await ann.card().press("to-story");
  expect(ann.composer.has("scene-go")).toBe(true);

  for (const key of ["mode", "emblem-lighthouse"]) await ann.sheet("Agata").press(key);
  expect(bob.cast.html).toContain("lighthouse");
  expect(bob.actor("Agata").img).toContain("lighthouse");
});

test("a person from the cast's list becomes a shared character", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  ann.cast.type("name-text", "Old Marten — keeps the ferry");
  await ann.cast.press("name-add");
  await bob.cast.press(bob.cast.keys("make-").at(-1));
  expect(bob.dialog.field("step-concept").value).toBe("keeps the ferry");
  for (const key of ["roll-rest", "finish"]) await bob.dialog.press(key);
  expect(ann.composer.button(`frame-cast-${ann.actor("Old Marten").id}`).label).toBe("Old Marten");
});

test("a player who is waited on can be nudged once a day, unless they are away", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await frame(ann);
  await move(ann, { text: "Agata waits." });
  expect(ann.cast.has("nudge-")).toBe(false);
  await table.clock.pass(3.5 * HOUR);
  expect(ann.cast.text).toContain("waited on for 3");
  await ann.cast.press("nudge-");
  expect(ann.cast.button("nudge-").disabled).toContain("nudged today already");

  const page = await tablePage(bob);
  await page.fill("away", page.field("away").options[4].value);
  expect(ann.cast.text).toContain("away until");
  expect(ann.cast.has("nudge-")).toBe(false);
});

test("a second player joins a game that was begun alone", async ({ table }) => {
  (await table.host("edges")).close();
  const ann = await table.join("Ann");
  for (const key of ["setting-tsar-bear.en", "join", "ready-0", "play-alone"]) await ann.panel.press(key);
  expect((await tablePage(ann)).text).toContain("Fate");

  const bob = await table.join("Bob");
  for (const key of ["join", "ready-0"]) await bob.panel.press(key);
  await frame(ann, { title: "Company" });
  await move(ann);
  await move(bob, { text: "Someone else has come up the stairs." });
  expect(ann.story.text).toContain("come up the stairs");
});

test("the book is cut into forum posts that lose nothing", async ({ table }) => {
  const [ann] = await seatTwo(table);
  await frame(ann);
  await move(ann, { text: Array.from({ length: 120 }, (_, oar) => `Oar ${oar} is dry.`).join(" ") });
  await ann.scenes.press("book");
  await ann.dialog.press("format-bbcode");
  await ann.dialog.fill("forum-limit", 1000);
  await ann.dialog.press("forum-cut");
  const posts = [];
  for (const key of ann.dialog.keys("forum-post-")) {
    await ann.dialog.press(key);
    posts.push(ann.clipboard);
  }
  expect(posts.length).toBeGreaterThan(1);
  for (const post of posts) expect(post.length).toBeLessThanOrEqual(1000);
  expect(posts.join(" ").match(/Oar\s+\d+\s+is\s+dry/g)).toHaveLength(120);
});
