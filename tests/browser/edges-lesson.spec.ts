import { axeFaults } from "./support/axe.ts";
import { control, panelOf } from "./support/controls.ts";
import { expect, test } from "./support/fixtures.ts";
import { paths } from "../../tools/paths.ts";

test("the demo table offers the lesson in one click, and each step's button is in view", async ({ table }) => {
  await table.loadWorld(paths.demoWorld("en"));
  const ann = await table.join("Ann");
  await expect(control(panelOf(ann), "learn")).toBeInViewport();
  await control(panelOf(ann), "learn").click();
  const lesson = ann.locator("#grani-lesson");
  const choices = {
    3: ["raise-courier"],
    5: ["scene-reroll"],
    7: [0, 1].map((box) => `offer-tick-${box}-courier-courier`),
  };
  for (let step = 1; step <= 7; step++) {
    await expect(lesson).toContainText(`Step ${step} of 7`);
    for (const key of choices[step] ?? []) await control(lesson, key).click();
    if (step === 3) expect(await axeFaults(ann)).toEqual([]);
    await expect.soft(control(lesson, "scene-go")).toBeInViewport({ timeout: 2000 });
    await control(lesson, "scene-go").click();
  }
  await control(lesson, "lesson-done").click();
  await expect(lesson).toHaveCount(0);
});
