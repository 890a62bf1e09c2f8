import { expect, test } from "vitest";
import { hasChatCommand } from "../../src/rules/common/chat-command.ts";
import { Race, read, TABLE } from "./edges-race.ts";

test.each([
  "/w Bob hush",
  "  /whisper [Bob, Cat] hush",
  "/W[Bob] hush",
  "/gm",
  "/gmroll 1d6",
  "/ш Боб тише",
  "He nods.\n/w Bob hush",
])("%j looks like a chat command", (text) => expect(hasChatCommand(text)).toBe(true));

test.each([
  "and/or",
  "Type /w to whisper",
  "/slowly/ he turns",
  "/ a pause /",
  "// a note",
  "https://example.org/w Bob",
  "1/2 a loaf",
])("%j is prose", (text) => expect(hasChatCommand(text)).toBe(false));

test("narration with a whisper is not stored, whichever way it is sent", async () => {
  const { world } = await new Race(1).run(0);
  const [ann] = world.clients;
  const { steps } = read(ann, TABLE);
  const own = steps.find(({ by }) => by === ann.user);
  const move = { seen: null, action: { type: "pass", player: "ann" } };
  const refusals = [
    await ann.runtime.mover.play(TABLE, move, { text: "/w Bob hush" }),
    await ann.runtime.mover.editNarration(TABLE, own.id, "Well.\n/whisper Bob hush"),
  ];
  expect(refusals.map(({ code }) => code)).toEqual(["chatCommand", "chatCommand"]);
  expect(read(ann, TABLE).steps).toHaveLength(steps.length);
});
