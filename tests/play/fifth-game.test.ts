import { readFileSync } from "node:fs";
import { expect, test } from "../world/table.ts";
import { asksOf, callRoll, post } from "./support/evening.ts";

test("a failed roll waits for the GM's words, however late they come", async ({ table }) => {
  table.onLoad = ({ src }) => src["games/index"].games.push(src.example.nerve);
  const host = await table.host("nerve");
  const id = await table.createActor(host, { name: "Wren" }, ["Ann"]);
  const ann = await table.join("Ann");
  await callRoll(host, [{ character: { id } }], "Open the cellar door");
  host.close();

  ann.queueDice([2]);
  await post(ann, "I lift the latch.", "roll");

  await host.reload();
  expect(asksOf(host)).toHaveLength(1);
  await post(host, "Your candle goes out.");
  expect(await ann.book()).toMatch(/I lift the latch[^]*Your candle goes out/);
  expect(asksOf(host)).toEqual([]);
});

test("docs/interface.md quotes the fifth game as it is", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const sources = ["../example/index.ts", "../example/views.ts", "fifth-game.test.ts"].map(read).join("");
  const [, ...blocks] = read("../../docs/interface.md").split("## Views")[0].split("```ts\n");
  expect(blocks).toHaveLength(3);
  for (const block of blocks) expect(sources).toContain(block.split("```")[0]);
});
