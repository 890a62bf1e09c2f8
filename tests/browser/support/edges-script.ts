import type { Locator, Page } from "@playwright/test";
import { expect, type Table } from "./fixtures.ts";
import { control, expectSheet, mainButton, press } from "./edges-scene.ts";
import { desk } from "./controls.ts";

/** One face-off, move by move, for tests to play under different conditions. */

interface Move {
  by: "Ann" | "Bob";
  /** The main button when the player's turn comes, and when they have filled in the form. */
  asks: string;
  button?: string;
  dice?: number[];
  fill?: (place: Locator) => Promise<unknown>;
}

/** Boris raises and loses; Agata rerolls and wins 3 to 1. */
export const FACE_OFF: Move[] = [
  {
    by: "Ann",
    asks: "Call the conflict",
    dice: [9, 10],
    async fill(place) {
      await control(place, "goal-").fill("Seize him");
      await control(place, "goal-outcome-").selectOption({ label: "Boris: Give a state" });
      await place.getByRole("textbox", { name: "or one of your own" }).fill("Tied up");
    },
  },
  { by: "Bob", asks: "Declare the goal", dice: [2, 7], fill: (place) => control(place, "goal-").fill("Get away") },
  { by: "Ann", asks: "No stakes" },
  {
    by: "Bob",
    asks: "No stakes",
    button: "Set the stakes",
    async fill(place) {
      await control(place, "raise-").check();
      await control(place, "secondGoal-").fill("With the map");
    },
  },
  { by: "Ann", asks: "Roll 2d10", dice: [8, 8] },
  {
    by: "Ann",
    asks: "Keep 0 successes",
    button: "Reroll 4d10",
    dice: [5, 3, 3, 10],
    async fill(place) {
      await control(place, "scene-reroll").click();
      await place.getByRole("textbox", { name: "or one of your own" }).fill("Winded");
    },
  },
  { by: "Ann", asks: "Keep 3 successes" },
  { by: "Bob", asks: "Roll 2d10", dice: [9, 9] },
  { by: "Bob", asks: "Keep 1 success" },
  {
    by: "Bob",
    asks: "Accept the defeat",
    async fill(place) {
      await place.getByRole("button", { name: "In debt", exact: true }).click();
      await place.getByRole("button", { name: "Wits 4 → 3" }).click();
    },
  },
  { by: "Ann", asks: "Take the outcomes", fill: (place) => control(place, "offer-improve-3-").click() },
];

export async function prepare(table: Table, page: Page, place: Locator, { asks, fill, dice = [] }: Move) {
  await expect(mainButton(place, asks)).toBeVisible();
  await fill?.(place);
  await table.queueDice(page, dice);
}

export async function make(table: Table, page: Page, move: Move, place = desk(page)) {
  await prepare(table, page, place, move);
  await press(page, move.button ?? move.asks, place);
}

export async function expectResult(page: Page) {
  await expectSheet(page, "Agata", [6, 4, 3, 4], ["Full flask", "Winded"]);
  await expectSheet(page, "Boris", [4, 4, 3, 4], ["Rested", "Lame", "Tied up"]);
}
