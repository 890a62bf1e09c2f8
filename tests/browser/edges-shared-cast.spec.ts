import { forfeit, chip, cardAsking, control, expectSheet, posting, press } from "./support/edges-scene.ts";
import { actorId, closeWindow, make, panelOf, readyTable } from "./support/edges-table.ts";
import { expect, lastCard, openSheet, test } from "./support/fixtures.ts";
import { desk } from "./support/controls.ts";

test("a director plays a shared character for a token, exploits a state and takes the rarer outcomes", async ({
  table,
}) => {
  const [ann, bob] = await readyTable(table);
  const panel = panelOf(ann);
  const guard = await make(ann, "character", { name: "Guard", positive: "armed", negative: "tired", role: "shared" });
  const bram = await openSheet(bob, "Bram");
  await control(bram, "mode").click();
  await posting(bob, () => control(bram, "tick-2").click());
  await control(bram, "mode").click();
  await closeWindow(bram);

  await control(panel, `frame-cast-${await actorId(ann, "Agatha")}`).click();
  await control(panel, `frame-cast-${guard}`).click();
  await control(panel, `frame-player-${guard}`).selectOption({ label: "Bob" });
  await expect(control(panel, `frame-player-${guard}`).locator(":checked")).toHaveText("Bob");
  await control(panel, `frame-player-${guard}`).selectOption({ label: "Ann" });
  await posting(ann, () => control(panel, "open-scene").click());

  await expect(desk(bob)).toContainText("with Ann");
  await control(desk(bob), "scene-narration").fill("Bram whistles.");
  await posting(bob, () => control(desk(bob), "scene-say").click());
  await expect(lastCard(ann)).toContainText("Bram whistles.");

  await table.queueDice(ann, [1, 1, 1, 1]);
  await table.queueDice(bob, [10, 10, 10, 10]);
  for (const page of [ann, bob]) await press(page, "");
  await chip(await cardAsking(ann, "No stakes"), "arsenal", "wounded").click();
  await press(ann, "Set the stakes");
  for (const page of [bob, ann, ann, bob, bob, bob]) await press(page, "");
  const card = await cardAsking(ann, "outcomes");
  for (const offer of ["drop", "untick", "gain"]) await control(card, `offer-${offer}-`).click();
  await card.getByRole("textbox", { name: "or one of your own" }).fill("Promoted");
  await forfeit(ann);

  await expect(lastCard(bob)).toContainText("Ann: fate tokens +1");
  await expectSheet(bob, "Guard", [4, 4, 4, 4], ["armed", "Promoted"]);
  await expectSheet(bob, "Bram", [4, 4, 4, 4], ["armed"]);
  await expect(await openSheet(bob, "Bram")).toContainText("Goal · 0 of 4");

  await test.step("swapping waits for one's turn, and leaves the old character shared", async () => {
    const [early, inTurn] = [await openSheet(ann, "Guard"), await openSheet(bob, "Guard")];
    await expect(control(early, "take")).toBeDisabled();
    await control(inTurn, "take").click();
    await expect(early).toContainText("Personal character · Bob");
    await closeWindow(early);
    await control(panel, "manage").click();
    const old = await actorId(ann, "Bram");
    await control(ann, `retire-${old}`).click();
    await control(ann, `recall-${old}`).click();
    await expect(control(ann, `take-${old}`)).toBeVisible();
  });
});
