import { seatTwo } from "./support/edges-scene.ts";
import { control, direct, panelOf } from "./support/edges-table.ts";
import { expect, test } from "./support/fixtures.ts";
import { startUpSizes } from "./support/sizes.ts";

test("a player fetches under 80 KB of script to start, and under 110 KB up to their first move", async ({ table }) => {
  await seatTwo(table);
  await table.restart();
  const ann = await table.join("Ann");
  expect((await startUpSizes(ann)).script).toBeLessThan(80_000);

  await direct(ann);
  await control(panelOf(ann), "scene-narration").fill("The ferry lists.");
  await control(panelOf(ann), "scene-go").click();
  await expect(panelOf(ann).locator("[data-region=story]")).toContainText("The ferry lists.");
  expect((await startUpSizes(ann, /./)).script).toBeLessThan(110_000);
});
