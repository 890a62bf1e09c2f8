import { expect, test } from "../../world/table.ts";
import { paste } from "../support/edges.ts";
import { withoutHost } from "../support/settings.ts";

test("the ninth ready character and the ninth question of a setting are a press away", async ({ table }) => {
  const [ann, bob] = await withoutHost(table, "Ann", "Bob");
  const dozen = (line) => Array.from({ length: 12 }, (_, at) => `- ${line(at + 1)}`).join("\n");
  const ready = dozen((number) => `Monk ${number} — a brother. Concept: Scribe. Flaw: Proud. Goal: Leave.`);
  await ann.composer.press("join");
  await paste(
    ann,
    `Abbey\n\nQuestions\n${dozen((number) => `Who rang bell ${number}?`)}\n\nReady characters\n${ready}`,
  );

  expect(ann.story.text).not.toContain("Who rang bell 12?");
  await ann.story.press("more-questions");
  await ann.story.fill("answer-11", "The cook did.");
  await ann.story.press("answer-save-11");
  expect(bob.story.text).toMatch(/Who rang bell 12\?.*The cook did\./);
  const book = await table.run(bob.api.book({ format: "markdown" }));
  expect(await book.text()).toContain("The cook did.");

  await ann.composer.press("more-characters");
  await ann.composer.press("ready-11");
  expect(bob.cast.text).toContain("Monk 12");
});

test("a limit that is typed while the last is on its way stays in its field", async ({ table }) => {
  const [ann] = await withoutHost(table, "Ann");
  table.latency = 200;
  await ann.story.fill("limit-line", "Spiders");
  ann.story.click("limit-add-line");
  ann.story.type("limit-line", "Drowning");
  await table.settle();
  expect(ann.story.text).toContain("Spiders");
  expect(ann.story.field("limit-line").value).toBe("Drowning");
});
