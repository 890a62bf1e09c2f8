import { expect, test } from "vitest";
import { nameFinder } from "../../src/rules/common/name-finder.ts";

const KNOWN = ["Reeve Myron", "the ferry", "Will", "Староста Мирон", "Агния", "Максим", "Старая мельница", "Ян"];
const namesIn = nameFinder(KNOWN.map((name) => ({ id: name, name })));

test.each([
  ["Ask Myron’s wife.", ["Reeve Myron"]],
  ["Reeve Myron takes The Ferry.", ["Reeve Myron", "the ferry"]],
  ["I will ask Will, not Willow.", ["Will"]],
  ["Иду к старосте Мирону с Агнией.", ["Староста Мирон", "Агния"]],
  ["За старой мельницей нет Максима.", ["Старая мельница", "Максим"]],
  ["Январь. Миронов ищет Яна.", ["Ян"]],
])("%s", (text, names) => {
  expect(namesIn(text).map(({ id }) => id)).toEqual(names);
});

test("a last name that two people share leads to neither", () => {
  const finder = nameFinder(["Tom Garrod", "Tansy Garrod"].map((name) => ({ id: name, name })));
  expect(finder("Garrod greets Tansy Garrod.")).toEqual([{ start: 14, end: 26, id: "Tansy Garrod" }]);
});
