import { expect, test } from "vitest";
import { checkFlagEdit, checkQualityEdit } from "../../../src/rules/pool/hand-edits.ts";
import { options } from "./support.ts";

const editor = (changes = {}) => ({
  options: options(),
  inSession: false,
  isCreated: true,
  mayRebuild: false,
  ...changes,
});
const pilot = (...tiers) => ({ name: "Pilot", aspects: tiers.map((tier, at) => ({ name: `Aspect ${at}`, tier })) });
const reworded = { ...pilot(0, 0), name: "Ace" };

test.each([
  ["rewording between sessions", reworded, {}, undefined],
  ["rewording in a session", reworded, { inSession: true }, "betweenSessions"],
  ["rewording with no retraining", reworded, { options: options({ retraining: false }) }, "noRewording"],
  ["a typed level", pilot(0, 0, 0), {}, "levelsArePaid"],
  ["a level typed by the GM", pilot(0, 0, 0), { mayRebuild: true }, undefined],
  ["a new quality with one aspect", pilot(0), { mayRebuild: true, isCreated: false }, "tooFewAspects"],
  ["a tier over the cap", pilot(2, 2), { mayRebuild: true, options: options({ tierCap: 1 }) }, "tierCapped"],
])("a quality: %s", (_what, after, changes, code) => {
  expect(checkQualityEdit(pilot(0, 0), after, editor(changes))?.code).toBe(code);
});

const bond = { name: "Trust the crew", bond: true, struck: false };
const struck = { name: "Never lie", bond: false, struck: true };

test.each([
  ["a new name", bond, { name: "Trust the cook" }, {}, undefined],
  ["a new name in a session", bond, { name: "Trust the cook" }, { inSession: true }, "betweenSessions"],
  ["the name of a struck one", bond, { name: "never lie" }, { mayRebuild: true }, "flagTaken"],
  ["a new name for a struck one", struck, { name: "Lie a little" }, {}, "flagStruck"],
  ["the last bond undone", bond, { bond: false }, {}, "bondNeeded"],
])("a flag: %s", (_what, before, edit, changes, code) => {
  const others = [bond, struck].filter((flag) => flag !== before);
  expect(checkFlagEdit(before, { ...before, ...edit }, others, editor(changes))?.code).toBe(code);
});
