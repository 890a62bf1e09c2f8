import { describe } from "vitest";
import { expect, test } from "../world/table.ts";
import { post } from "./support/evening.ts";
import { edit, inAScene, lastKey, search } from "./support/writing.ts";

describe("search", () => {
  test("finds words whatever their marks, apostrophes and endings, and lands on the post", async ({ table }) => {
    const [, ann, bob] = await inAScene(table, "pool");
    await post(ann, "Don’t wake the **sleeping** Tsar");
    await post(ann, "Зелёный царь спит в своей башне. ||Он притворяется.||");
    for (const query of ["the sleeping Tsar", "Don't", "sleeps tsar", "зеленого царя", "свой башня", "притвор"]) {
      expect(await search(bob, query), query).toHaveLength(1);
    }
    expect(await search(bob, "притворяется")).toEqual([expect.stringMatching(/в своей башне\. ▒▒▒$/)]);
    expect(await search(bob, "sleeping king")).toEqual([]);
    expect(await search(bob, "Don't wake")).toEqual([expect.stringContaining("Don’t wake the sleeping Tsar")]);
    await bob.story.press("found-0");
    expect(bob.reading.scene.posts().at(bob.reading.goal).text).toContain("Tsar");
  });

  test("follows new posts and edits while it is open", async ({ table }) => {
    const [, ann, bob] = await inAScene(table, "heroes");
    expect(await search(bob, "quince")).toEqual([]);
    await post(ann, "A quince.");
    expect(await search(bob, "quince")).toHaveLength(1);
    await edit(ann, lastKey(ann, "mend-"), "A medlar.");
    expect([await search(bob, "quince"), await search(bob, "medlar")].map(({ length }) => length)).toEqual([0, 1]);
  });

  test("covers asides, people and the cast, and the preparation for the GM alone", async ({ table }) => {
    const [host, ann, bob] = await inAScene(table, "afterPie");
    await ann.composer.press("aside");
    ann.composer.type("aside-text", "Back after the samovar");
    await ann.composer.press("aside-post");
    ann.cast.type("name-text", "Zosima — a beekeeper");
    await ann.cast.press("name-add");
    for (const query of ["samovar", "beekeeper", ann.character.name]) expect(await search(bob, query)).not.toEqual([]);
    expect(await search(host, "Dunstan cannot swim")).not.toEqual([]);
    expect(await search(bob, "Dunstan cannot swim")).toEqual([]);
  });
});
