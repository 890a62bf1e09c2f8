import { expect, test } from "../../world/table.ts";
import { frame, openingRound, playScene, seat, tableOf } from "../support/edges.ts";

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
