import { expect, test } from "../world/table.ts";
import { addTo, gather } from "./support/evening.ts";

/** What a GM adds to their preparation, puts in order and deletes. */

const drop = (tab, dropped) => tab.table.run(tab.src["play/game-views"].handToGame(dropped));
const preparation = (host) => host.src["story/gm/prep-store"].currentAdventure({ ...evening(host) });
const evening = (host) => ({ id: "heroes-evening", gameId: "heroes", log: host.api.logs("heroes.evening").all()[0] });

test("the ready adventure stays on offer beside the GM's own, which can be deleted", async ({ table }) => {
  const host = await table.host("heroes");
  await host.scenes.press("page-preparation");
  await host.story.press("prep-new");
  expect(host.story.has("shipped-adventure")).toBe(true);
  await host.story.press("prep-delete");
  await host.dialog.press("confirm");
  expect(host.story.text).toContain("Nothing is prepared yet");
});

test("scenes are put in order by their buttons and by dragging", async ({ table }) => {
  const host = await table.host("heroes");
  await host.scenes.press("page-preparation");
  await host.story.press("prep-new");
  for (const title of ["A", "B", "C"]) await addTo(host, "scenes", { title });
  const order = () =>
    preparation(host)
      .scenes.map(({ title }) => title)
      .join("");
  await host.story.press(host.story.keys("down-scenes")[0]);
  expect(order()).toBe("BAC");
  const [first, , last] = host.story.keys("up-scenes").map((key) => host.story.button(key));
  await table.run(first.receive(last.drag));
  expect(order()).toBe("CBA");
});

test("a dropped page, map and actor join the preparation, and go with it to another world", async ({ table }) => {
  const host = await table.host("heroes");
  const html = '<p>Go <em>north</em>.</p><section class="secret" id="s"><p>It is a trap.</p></section>';
  const page = {
    kind: "journal",
    journal: { id: "j", name: "Letters", flags: {} },
    pages: [{ name: "A letter", html, picture: "" }],
  };
  await drop(host, page);
  await drop(host, page);
  await drop(host, { kind: "picture", name: "The pass", picture: "maps/the pass.webp" });
  const id = await table.createActor(host, { name: "The tollman" });
  await drop(host, { kind: "actor", actor: host.actor(id) });
  expect(preparation(host).handouts).toMatchObject([{ text: "Go *north*." }, { name: "The pass" }]);

  const [journal] = host.world.privateRecords.all("adventure");
  const elsewhere = new table.constructor();
  const gm = await elsewhere.host("heroes");
  await drop(gm, { kind: "journal", journal: JSON.parse(JSON.stringify({ id: "j", name: "", flags: journal.flags })) });
  await gm.cast.press("prep-meet-");
  await gm.cast.press(gm.cast.keys("prep-show-")[1]);
  expect(gm.actor("The tollman")).toBeDefined();
  expect((await elsewhere.join("Ann")).story.html).toContain('src="maps/the%20pass.webp"');
});

test("a player's drop adds nothing", async ({ table }) => {
  const [, ann] = await gather(table, "heroes");
  await drop(ann, { kind: "picture", name: "A cat", picture: "cat.png" });
  expect(ann.notices).toHaveLength(1);
  expect(JSON.stringify([...table.server.stored.records.values()])).not.toContain("cat.png");
});
