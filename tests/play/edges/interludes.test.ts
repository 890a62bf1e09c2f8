import { expect, test } from "../../world/table.ts";
import { faceOff } from "../support/by-post.ts";
import { confirm } from "../support/edges.ts";

test("an interlude is played beside the scene, and stands before it in the book", async ({ table }) => {
  const [ann, bob, cat] = await faceOff(table);
  await bob.panel.press("interlude");
  bob.dialog.type("interlude-title", "Tea");
  expect(bob.dialog.has("tool-italic-interlude-stage")).toBe(true);
  bob.dialog.type("interlude-stage", "I put the kettle on.");
  await bob.dialog.press(`interlude-with-${ann.id}`);
  await confirm(bob);
  expect(ann.composer.has("scene-go")).toBe(true);
  for (const tab of [ann, cat]) tab.reading.show(0);
  expect(ann.composer.has("interlude-text")).toBe(false);
  cat.composer.type("interlude-text", "No sugar.");
  await cat.composer.press("interlude-end");
  expect(cat.composer.has("interlude-text")).toBe(false);
  expect(await ann.book()).toMatch(/Tea[^]*kettle on[^]*Cora[^]*No sugar[^]*Fog lies/);
});
