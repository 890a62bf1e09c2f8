import { describe } from "vitest";
import { expect, test } from "../../world/table.ts";
import { byPost } from "../support/by-post.ts";
import { catchUp, editing, frame, move, numbersOf, playScene, sceneOf, tableOf } from "../support/edges.ts";

/** How a face-off by post ends: what is left after the verdict takes each player one visit at most. */

/** All of these succeed, and the later in the alphabet has the higher dice. */
const GOOD_FACE = { A: 1, B: 2, C: 3 };

async function leaveOrders({ composer }) {
  while (composer.has("offer-improve-")) composer.click("offer-improve-");
  if (composer.has("pay-")) composer.click("pay-");
  await composer.press("leave-orders-");
}

/** Does all that the composer offers. Everyone raises, so that a loser has to pay. */
async function visit(tab, { top, decliner }) {
  const [initial] = tab.name;
  const { composer } = tab;
  await catchUp(tab);
  while (composer.has("scene-go")) {
    if (composer.has("raise-")) composer.type("raise-", true);
    if (composer.has("scene-decline") && initial === decliner) await composer.press("scene-decline");
    else await move(tab, { text: "Words.", dice: top.includes(initial) ? GOOD_FACE[initial] : 10 });
  }
  if (composer.has("leave-orders-")) await leaveOrders(tab);
}

/** Nobody has lost a choice: a loser has paid a point, a draw has given both goals, and a win the margin too. */
function expectFinished(tab, { top, decliner }) {
  const winners = decliner === "nobody" ? top : top.at(-1);
  const margin = winners.length === 1 && top.length < 3 ? 4 : 0;
  const worth = ({ figure }) =>
    figure.parameters.reduce((sum, value) => sum + value, -16) + figure.goal.ticks.filter(Boolean).length;
  const [{ state }] = tab.api.logs("edges.scene").all();
  expect([state.round, ...state.parts.map(worth)]).toEqual([
    "closed",
    ...["A", "B", "C"].map((each) => (winners.includes(each) ? 2 + margin : -1)),
  ]);
}

/** Who score highest, and which of them declines a draw. */
const ENDINGS = ["A", "B", "C", "AB", "AC", "BC", "ABC"].flatMap((top) =>
  ["nobody", ...(top.length > 1 ? top.split("") : [])].map((decliner) => ({ top, decliner })),
);
/** The verdict always comes with the seventh visit. These bring it to each player, and then the others in both orders. */
const ORDERS = ["ABCABCABC", "ACBACBACB", "ABCBACBAC", "ABCBACBCA", "ACBCABCAB", "ACBCABCBA"];

/** What the last three visitors have to decide, in their order. Ann directs; Bob and Cat differ only in their dice. */
function partsPlayed({ order, top, decliner }) {
  const partOf = (each) => [
    each === "A",
    top.includes(each),
    each === decliner,
    decliner !== "nobody" && each === top.at(-1),
  ];
  return JSON.stringify(order.slice(-3).split("").map(partOf));
}

/** Of those that are the same but for two players' names, one. */
const CASES = new Map(
  ORDERS.flatMap((order) => ENDINGS.map((ending) => ({ ...ending, order }))).map((each) => [partsPlayed(each), each]),
);

test.for([...CASES.values()])(
  "the nine visits $order finish a face-off with $top on top and $decliner against a draw",
  async ({ order, ...ending }, { table }) => {
    const tabs = await byPost(table);
    await frame(tabs[0], { toggle: ["Cora"] });
    for (const initial of order) await visit(tabs["ABC".indexOf(initial)], ending);
    expectFinished(tabs[0], ending);
  },
);

test.for(ENDINGS.filter(({ top, decliner }) => top.includes("A") && decliner !== "A"))(
  "three who are never online together need no more ($top on top, $decliner against a draw)",
  async (ending, { table }) => {
    const tabs = await byPost(table);
    for (const tab of tabs.slice(1)) tab.close();
    await frame(tabs[0], { toggle: ["Cora"] });
    for (const tab of [...tabs, ...tabs, ...tabs]) {
      await tab.reload();
      await visit(tab, ending);
      tab.close();
    }
    expectFinished(tabs[2], ending);
  },
);

describe("outcomes that the winner has picked ahead", () => {
  /** Agatha has four extra outcomes and her goal's. Both losers have yet to speak. */
  async function picked(table, offers) {
    const tabs = await byPost(table);
    await frame(tabs[0], { toggle: ["Cora"] });
    await playScene(tabs, { until: ({ round }) => round === "aftermath" });
    const { composer } = tabs[0];
    expect(composer.button("leave-orders-").disabled).toContain("5 outcomes");
    for (const offer of offers) composer.click(`offer-${offer}`);
    await composer.press("leave-orders-");
    for (const tab of tabs) await catchUp(tab);
    return tabs;
  }

  test("stay secret, lose the last pick to a strike, and leave the last word to be written", async ({ table }) => {
    const [ann, bob, cat] = await picked(table, ["tick-", "tick-", "tick-", "tick-", "improve-3"]);
    await move(cat, { text: "I fall." });
    await bob.composer.press("strike-");
    expect(bob.panel.text + bob.chat.text).not.toMatch(/step to|story ends|Said ahead/i);
    await move(bob, { text: "She bleeds for it." });
    expect([numbersOf(ann, "Agatha"), tableOf(ann).exits.length]).toEqual([[[4, 4, 4, 4], ["armed"]], 1]);

    const [, afterHisWords] = cat.story.text.split("She bleeds for it.");
    expect(afterHisWords.split("The scene is over")[0]).not.toMatch(/step/i);

    await ann.composer.press(ann.composer.keys("ask-").find((key) => key.includes("account")));
    expect(ann.composer.text).toContain("The last word is yours");
    ann.composer.type("account-text", "I keep the map.");
    await ann.composer.press("account-post");
    expect(await bob.book()).toMatch(/I fall[^]*bleeds for it[^]*I keep the map/);
  });

  test("are asked for again if one has become impossible, with the picks still in the form", async ({ table }) => {
    const [ann, bob, cat] = await picked(table, ["drop-", "tick-", "tick-", "tick-", "improve-3"]);
    await editing(ann, "Agatha", (sheet) => sheet.press("tick-0"));
    for (const tab of [bob, cat]) await move(tab);
    expect([sceneOf(ann).round, ann.composer.has("scene-go")]).toEqual(["lastWord", true]);
    expect(ann.composer.keys("outcomes-")).toContain(`outcomes-${ann.character.id}-4`);
  });
});
