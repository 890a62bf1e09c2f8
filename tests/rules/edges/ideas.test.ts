import { expect, test } from "vitest";
import { seeded } from "../../../src/rules/common/random.ts";
import { drawIdeas, readHook } from "../../../src/rules/edges/ideas.ts";
import { choiceOf } from "../../../src/rules/setting/index.ts";

const lines = (...texts) => texts.map((text) => choiceOf(text));
const sources = {
  hooks: lines(
    "The lift stops. Place: The lift. Opponent: The Stokers.",
    "A letter comes.",
    "Knocking. Opponent: The Fallen.",
  ),
  spareHooks: lines("A debt is due."),
  places: lines("The kitchen"),
  rivals: [
    { id: "agents", name: "The Agents" },
    { id: "stokers", name: "the stokers" },
  ],
  used: [],
};

test.each([
  [
    "It stops. Question: Who gets out? Place: The lift.",
    { text: "It stops.", place: "The lift", opponent: "", question: "Who gets out?" },
  ],
  [
    "Лифт встал. Место: Лифт. Противник: Нижние.",
    { text: "Лифт встал.", place: "Лифт", opponent: "Нижние", question: "" },
  ],
  ["She has one question: why?", { text: "She has one question: why?", place: "", opponent: "", question: "" }],
])("a hook may name its place, opponent and question: %s", (entry, hook) => {
  expect(readHook(entry)).toEqual(hook);
});

test("an idea agrees with its hook, and a hook whose opponent has gone is not offered", () => {
  for (let seed = 0; seed < 20; seed++) {
    const ideas = drawIdeas(sources, 3, seeded(seed));
    expect(ideas.find(({ text }) => text === "The lift stops.")).toMatchObject({
      place: "The lift",
      opponent: "stokers",
    });
    expect(ideas.find(({ text }) => text === "A letter comes.")?.place).toBe("The kitchen");
    expect(ideas[2]?.text).toBe("A debt is due.");
  }
});

test("a hook that has been played does not come again", () => {
  const used = ["The lift The lift stops. You are inside."];
  for (let seed = 0; seed < 20; seed++)
    expect(drawIdeas({ ...sources, used }, 1, seeded(seed))[0]?.text).toBe("A letter comes.");
});
