import { describe } from "vitest";
import { expect, test } from "../world/table.ts";
import { gather, post } from "./support/evening.ts";

/** The pages of people and places. */

describe("people and places", () => {
  async function withFerryman(table) {
    const [host, ann, bob] = await gather(table, "heroes");
    await host.cast.press("prep-scene-");
    ann.cast.type("name-text", "Old Jory — keeps the ferry");
    await ann.cast.press("name-add");
    await post(bob, "I wave to Jory. Jory does not wave back.");
    return [host, ann, bob];
  }

  test("a name in a post leads to a page that anyone mends, and only the GM reads behind", async ({ table }) => {
    const [host, ann, bob] = await withFerryman(table);
    expect(ann.story.keys("to-known-")).toHaveLength(1);
    for (const tab of [host, ann, bob]) await tab.story.press("to-known-");
    await host.story.fill("known-secret", "He drowned years ago");
    for (const [tab, words] of [
      [ann, "Keeps the ferry and a goat."],
      [bob, "Deaf in one ear."],
    ]) {
      await tab.story.press("known-mend");
      tab.story.type("known-words", words);
    }
    for (const tab of [ann, bob]) tab.story.click("known-save");
    await table.settle();
    for (const words of ["a goat", "one ear", "The seventh child"]) expect(ann.story.text).toContain(words);
    expect(ann.panel.text).not.toContain("drowned years ago");
    await host.reload();
    await host.story.press("to-known-");
    expect(host.story.field("known-secret").value).toBe("He drowned years ago");
  });

  test("a portrait on another site is refused", async ({ table }) => {
    const [, ann] = await withFerryman(table);
    await ann.story.press("to-known-");
    await ann.story.press("known-mend");
    for (const address of ["https://example.org/a.png", "//example.org/a.png"]) {
      ann.story.type("known-picture", address);
      expect(ann.story.button("known-save").disabled).toBe("The picture must be among the world’s files.");
    }
  });

  test("a removal can be undone by anyone", async ({ table }) => {
    const [, ann, bob] = await withFerryman(table);
    await ann.cast.press("erase-");
    expect(bob.story.has("to-known-")).toBe(false);
    await bob.scenes.press("page-people");
    await bob.story.press("restore-");
    expect(ann.cast.text).toContain("keeps the ferry");
  });

  test("a renamed page keeps its scenes, its links and its first words", async ({ table }) => {
    const [, ann] = await withFerryman(table);
    await ann.story.press("to-known-");
    await ann.story.press("known-mend");
    ann.story.type("known-name", "The Ferryman");
    ann.story.type("known-words", "Rows by night. ".repeat(20));
    await ann.story.press("known-save");
    expect(ann.story.text).toMatch(/What it said before Old Jory keeps the ferry.*The seventh child/);
    await ann.story.press("known-scene-");
    expect(ann.story.keys("to-known-")).toHaveLength(1);
    await ann.scenes.press("page-people");
    expect(ann.story.text).toMatch(/The Ferryman (Rows by night\. )+[^…]*…/);
  });

  test("someone whom the GM brought on is renamed, removed and brought back like any other", async ({ table }) => {
    const [host, ann] = await gather(table, "heroes");
    for (const key of ["prep-scene-", "prep-meet-", "prep-speak-"]) await host.cast.press(key);
    await ann.cast.press("open-known-");
    await ann.story.press("known-mend");
    ann.story.type("known-name", "The Liar");
    await ann.story.press("known-save");
    await post(host, "Come in and get dry.");
    expect(host.story.text).toContain("The Liar Host");
    await ann.story.press("erase-");
    expect(ann.scenes.text).toContain("0 pages");
    expect(ann.cast.text).not.toContain("The Liar");
    expect(await ann.book("markdown", { style: "prose" })).not.toContain("People and places");
    await ann.story.press("restore-");
    expect(ann.cast.text).toContain("The Liar");
    expect(await ann.book("markdown", { style: "prose" })).toContain("People and places");
  });

  test("a name that is typed while the last is being added stays in the field", async ({ table }) => {
    const [, ann] = await withFerryman(table);
    table.latency = 200;
    ann.cast.type("name-text", "The mill");
    ann.cast.click("name-add");
    ann.cast.type("name-text", "The millThe weir");
    await table.settle();
    expect(ann.cast.field("name-text").value).toBe("The weir");
  });

  test("a renamed character keeps the scenes that they played", async ({ table }) => {
    const [, ann] = await withFerryman(table);
    await post(ann, "I wait.");
    await table.run(ann.src["play/actors"].update(ann.character, { name: "Sir Nobody" }));
    await ann.sheet(ann.character).press("past");
    expect(ann.sheet(ann.character).text).toContain("The seventh child");
  });

  test("a sheet lists its character's scenes and deeds, and the campaign has its own title", async ({ table }) => {
    const [host, ann] = await withFerryman(table);
    await ann.sheet(ann.character).press("check-");
    await ann.sheet(ann.character).press("past");
    expect(ann.sheet(ann.character).text).toContain("The seventh child");
    await host.scenes.press("manage");
    await host.story.fill("campaign", "The Lake Country");
    expect(ann.scenes.text).toMatch(/^The Lake Country The Drowned Bell/);
  });
});

test("a person who was removed has a page again once the GM brings them back", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  for (const key of ["prep-scene-", "prep-meet-"]) await host.cast.press(key);
  await ann.cast.press("open-known-");
  const [log] = host.api.logs("heroes.evening").all();
  const { person } = log.steps.findLast(({ move }) => move?.type === "meet").move;
  await ann.story.press("erase-");
  await table.run(log.play({ type: "meet", person }));
  expect(ann.story.text).toContain(person.note);
  expect(ann.story.has("restore-")).toBe(false);
});

test("an old name leads to whoever bears it now", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  for (const key of ["prep-scene-", "prep-meet-"]) await host.cast.press(key);
  await ann.cast.press("open-known-");
  await ann.story.press("known-mend");
  ann.story.type("known-name", "<b>The Liar</b>");
  await ann.story.press("known-save");
  expect(ann.story.html).not.toContain("<b>The Liar");
  ann.cast.type("name-text", "Reeve Maddock — the true one");
  await ann.cast.press("name-add");
  ann.reading.showLast();
  await post(ann, "I bow to Reeve Maddock.");
  await ann.story.press(ann.story.keys("to-known-").at(-1));
  expect(ann.story.text).toContain("the true one");
});
