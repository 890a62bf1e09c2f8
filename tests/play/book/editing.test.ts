import { expect, test } from "../../world/table.ts";
import { beginEditing, ferry, keyUnder, proofFile, proofOf, read, writeInto } from "../support/book.ts";
import { frame, move, seat, tableOf } from "../support/edges.ts";

test("is shared, changes the prose, and leaves the record alone", async ({ table }) => {
  const [ann, bob] = await ferry(table);
  const record = async () => /Who gets the map.*The cast/.exec(await read(bob, "play"))[0];
  const before = await record();
  await beginEditing(ann);
  await ann.story.fill("edges-1-title", "Low Water");
  await ann.story.fill("edges-1-authors", "A. Marsh, B. Ferry");
  await ann.story.fill("edges-1-dedication", "For the river");
  await ann.story.fill(`fate-${ann.actor("Bram").id}`, "Keeps geese now.");
  expect(await proofOf(ann)).toMatch(/A. Marsh and B. Ferry Low Water For the river.*Keeps geese now/);

  await ann.story.press("next-chapter");
  await ann.story.fill(
    ann.story.keys().find((key) => key.endsWith("-title")),
    "The crossing",
  );
  await writeInto(ann, "passage-first", "A week went by.");
  await writeInto(ann, keyUnder(ann, "takes the oar", "reword-"), "Agatha seizes the *oar*.");
  await ann.story.press(keyUnder(ann, "sits on the map", "omit-"));
  const chapter =
    "Chapter one The crossing Who gets the map? A week went by. Fog lies on the river. Agatha seizes the oar.";
  expect(await proofOf(ann)).toContain(chapter);
  await bob.reload();
  expect(await read(bob)).toContain(chapter);
  expect(await read(bob)).not.toContain("sits on the map");
  expect(await read(bob, "play")).toMatch(/Low Water.*For the river.*The crossing.*Keeps geese now/);
  expect(await record()).toBe(before);

  await ann.story.press(keyUnder(ann, "sits on the map", "omit-"));
  await writeInto(ann, keyUnder(ann, "seizes the oar", "reword-"), "");
  await writeInto(ann, "passage-first", "");
  expect(await read(bob)).toContain("map? Fog lies on the river. Agatha takes the oar. Bram sits on the map.");
});

test("has the toolbar, and calls nobody whom a rewording names", async ({ table }) => {
  const [ann, bob] = await ferry(table);
  await beginEditing(ann);
  await ann.story.press("next-chapter");
  await ann.story.press("passage-first");
  expect(ann.story.has("tool-italic-passage-first")).toBe(true);
  await writeInto(ann, keyUnder(ann, "takes the oar", "reword-"), "Agatha hands @Bob the oar.");
  expect(await read(bob)).toContain("hands @Bob");
  expect(bob.notices.join()).not.toContain("calls you");
});

test("lets only a post's author reword it", async ({ table }) => {
  const [ann, bob] = await ferry(table);
  await beginEditing(ann);
  await ann.story.press("next-chapter");
  expect(keyUnder(ann, "sits on the map", "reword-")).toBeUndefined();
  const move = {
    type: "reword",
    of: tableOf(ann).past.at(0).id,
    post: keyUnder(ann, "sits on the map", "omit-").slice(5),
  };
  await table.run(ann.src["story/book/edition"].editionLog.play(move, { text: "Bram gives up." }));
  expect(await read(bob)).toContain("Bram sits on the map.");
  await table.run(bob.src["story/book/edition"].editionLog.play(move, { text: "Bram eats the map." }));
  expect(await read(ann)).toContain("Bram eats the map.");
});

test("shows each result that was never put into words, and keeps both of two who fill one at once", async ({
  table,
}) => {
  const [ann, bob] = await ferry(table);
  const gaps = (tab) => tab.story.html.match(/grani-piece--gap (?!grani-piece--omitted)/g)?.length ?? 0;
  for (const tab of [ann, bob]) {
    await beginEditing(tab);
    await tab.story.press("next-gap");
  }
  const count = gaps(ann);
  expect(count).toBeGreaterThan(0);
  const key = keyUnder(ann, "Never put into words", "passage-");
  for (const tab of [ann, bob]) {
    await tab.story.press(key);
    tab.story.type(`${key}-text`, `The map is lost, says ${tab.name}.`);
  }
  for (const tab of [ann, bob]) tab.story.click(`${key}-save`);
  await table.settle();
  expect(gaps(bob)).toBe(count - 1);
  expect((await read(ann)).match(/The map is lost/g)).toHaveLength(2);

  for (const gap of ann.story.keys("omit-").filter((each) => each.endsWith("gap"))) await ann.story.press(gap);
  await bob.story.press("next-gap");
  expect(bob.notices.at(-1)).toBe("No gaps are left.");
});

test("keeps a passage whose post is taken back, and opens the pages at it", async ({ table }) => {
  const [ann, bob] = await seat(table);
  await frame(ann);
  await move(ann, { text: "I row." });
  await beginEditing(bob);
  await bob.story.press("next-chapter");
  await writeInto(bob, keyUnder(bob, "I row.", "passage-"), "Nobody speaks.");
  expect(await (await proofFile(bob)).text()).toContain('<p id="bookmark">Nobody speaks.');
  await table.run(ann.api.logs("edges.scene").running()[0].takeBack());
  expect(await read(ann)).toContain("Fog lies on the river. Nobody speaks.");
});

test("keeps unsaved words through a reload", async ({ table }) => {
  const [ann] = await ferry(table);
  await beginEditing(ann);
  await ann.story.press("next-chapter");
  await ann.story.press("passage-first");
  ann.story.type("passage-first-text", "Half a thought");
  await ann.reload();
  await beginEditing(ann);
  expect(ann.story.field("passage-first-text").value).toBe("Half a thought");
});
