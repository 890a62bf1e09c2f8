import { expect, test } from "../../world/table.ts";
import { askFate, catchUp, frame, move, openingRound, playScene, seat, tableOf } from "../support/edges.ts";

test("three players take turns to direct, with no GM online", async ({ table }) => {
  const tabs = await seat(table, ["Ann", "Bob", "Cat"], { faction: "The Guild" });
  for (const [number, director] of tabs.entries()) {
    await frame(director, { title: `Night ${number}` });
    await openingRound(tabs);
    expect(director.composer.button("scene-go").label).toContain("Call the conflict");
    await playScene(tabs, { winner: director });
  }
  expect([...tableOf(tabs[2]).past].map(({ ending }) => ending)).toEqual(["played", "played", "played"]);
  expect(await tabs[1].book()).toMatch(/Night 0[^]*Night 1[^]*Night 2/);
});

test("a newcomer alone is led into a first scene, asks Fate a question, and plays to the end", async ({ table }) => {
  (await table.host("edges")).close();
  const ann = await table.join("Ann");
  await ann.composer.press("learn");
  expect(ann.composer.has("guide-off")).toBe(true);
  await askFate(ann, "Is the door locked?", 5);
  expect(ann.story.text).toMatch(/Is the door locked\?.*Fate says yes/s);
  for (let moves = 0; !ann.composer.has("play-on") && moves < 500; moves++) {
    if (ann.composer.has("scene-go")) await move(ann, { dice: 1 });
    else if (ann.composer.has("ready-")) await ann.composer.press("ready-");
    else if (ann.composer.has("open-scene")) await frame(ann);
    await catchUp(ann);
  }
  expect(ann.panel.text).toContain("3 of 3 stories told");
}, 60_000);
