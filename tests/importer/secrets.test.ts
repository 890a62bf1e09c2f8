import { strToU8 } from "fflate";
import { expect, test } from "vitest";
import { readModuleFile } from "../../src/importer/index.ts";
import { accepted } from "./support.ts";

const withSecret = (before, after) =>
  `<p>${before}</p><section id="secret-1" class="secret"><section class="secret"><p>A spy.</p></section><p>A <b>spy</b>.</p></section><p>${after}</p>`;

const results = [
  { description: withSecret("The mill,", "by night"), range: [1, 1] },
  { text: withSecret("The weir,", "in flood"), range: [2, 2] },
];

test.each([
  ["fen.json", JSON.stringify({ name: "Places", description: withSecret("Wet.", "Cold."), results })],
  [
    "fen.html",
    `<h1>Fen</h1>${withSecret("Wet.", "Cold.")}<h2>Places</h2><ul><li>The mill, by night</li><li>The weir, <span class="secret">a spy</span>in flood</li></ul>`,
  ],
])("a secret block stays out of a setting, which every player reads: %s", async (name, content) => {
  const { module } = accepted(await readModuleFile(strToU8(content), { name }));
  expect(JSON.stringify(module)).not.toContain("spy");
  expect(module.tables[0].entries.map(({ text }) => text.replace(/\s+/g, " "))).toEqual([
    "The mill, by night",
    "The weir, in flood",
  ]);
});
