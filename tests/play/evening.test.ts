import { expect, test } from "../world/table.ts";
import { gather, post } from "./support/evening.ts";

for (const game of ["pool", "afterPie", "heroes"]) {
  test(`${game}: a post reaches everyone's story, chat and book`, async ({ table }) => {
    const [host, ann, bob] = await gather(table, game);
    await host.panel.press("prep-scene-");
    await post(ann, "I knock twice.");
    expect(bob.story.text).toContain("I knock twice.");
    expect(host.card().text).toContain("I knock twice.");
    await bob.reload();
    expect(await bob.book()).toContain("I knock twice");
    expect(ann.sheet(ann.character).text).toContain(ann.character.name);
  });
}
