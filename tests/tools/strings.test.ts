import { expect, test } from "vitest";
import { stringFaults } from "../../tools/build/string-faults.ts";

const en = { "a.hello": "Hello, {name}", "a.dice.one": "a die", "a.dice.other": "{count} dice", "a.tier.epic": "Epic" };
const ru = {
  "a.hello": "Привет, {name}",
  "a.dice.one": "{count} кость",
  "a.dice.few": "{count} кости",
  "a.dice.many": "{count} костей",
  "a.dice.other": "{count} кости",
  "a.tier.epic": "Эпическое",
};
const source = 't("a.hello"); tn("a.dice", 2); t(`a.tier.${tier}`);';

test("sound strings have no faults", () => expect(stringFaults({ en, ru }, source)).toEqual([]));

test("an unused key is found", () => {
  expect(stringFaults({ en, ru }, source.replace("a.hello", "a.bye"))).toEqual(["unused: a.hello"]);
});

test.each([
  [{ "a.dice.many": "" }, "missing in ru: a.dice.many"],
  [{ "a.extra": "Лишнее" }, "only in ru: a.extra"],
  [{ "a.hello": "Привет, {имя}" }, "other placeholders in ru: a.hello"],
])("the Russian fault %j is found", (change, fault) => {
  expect(stringFaults({ en, ru: { ...ru, ...change } }, source)).toEqual([fault]);
});
