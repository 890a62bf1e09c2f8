import fc from "fast-check";
import { editsBetween, withEdits } from "../../src/rules/evening/adventure-edits.ts";
import { expect, test } from "../world/table.ts";

async function editing(tab) {
  await tab.scenes.press("page-preparation");
  await tab.story.press("prep-edit");
  return tab;
}

async function twoGMs(table) {
  const host = await table.host("heroes");
  await host.panel.press("shipped-adventure");
  const editors = [await editing(host), await editing(await table.join("Cohost"))];
  table.latency = 200;
  return editors;
}

const titlesOf = (tab) => tab.story.keys("scenes-").filter((key) => key.endsWith("-title"));

test("two GMs who leave different fields at once, or each add a scene, both keep their work", async ({ table }) => {
  const [host, cohost] = await twoGMs(table);
  const scenes = titlesOf(host);
  host.story.type(scenes[0], "The ford");
  cohost.story.type(scenes[1], "The weir");
  for (const tab of [host, cohost]) tab.story.click("add-scenes");
  await table.settle();
  await host.reload();
  await host.scenes.press("page-preparation");
  expect(scenes.slice(0, 2).map((key) => host.story.field(key).value)).toEqual(["The ford", "The weir"]);
  expect(titlesOf(host)).toHaveLength(scenes.length + 2);
});

test("a conflict's size, pressed while its goal is on its way, leaves the goal as typed", async ({ table }) => {
  const [host, cohost] = await twoGMs(table);
  const goal = host.story.keys("pieces-").find((key) => key.endsWith("-goal"));
  host.story.type(goal, "Reach the far bank");
  await host.story.press(goal.replace(/goal$/, "size-8"));
  expect(cohost.story.field(goal).value).toBe("Reach the far bank");
  expect(cohost.story.button(goal.replace(/goal$/, "size-8")).pressed).toBe(true);
});

test("any run of changes to nested lists reads back as its last state", () => {
  const listOf = (fields) =>
    fc.uniqueArray(fc.record({ key: fc.constantFrom("a", "b", "c"), ...fields }), { selector: ({ key }) => key });
  const words = fc.constantFrom("", "ford", "weir");
  const version = fc.record({
    title: words,
    scenes: listOf({ title: words, people: fc.array(words), calls: listOf({ what: words }) }),
  });
  fc.assert(
    fc.property(version, fc.array(version, { maxLength: 5 }), (stored, later) => {
      const edits = {};
      for (const wanted of later) {
        Object.assign(edits, editsBetween(withEdits(stored, edits), wanted));
        expect(withEdits(stored, edits)).toEqual(wanted);
      }
    }),
  );
});
