import { describe } from "vitest";
import { expect, test } from "../../world/table.ts";
import { byPost, faceOff } from "../support/by-post.ts";
import { catchUp, confirm, fillIn, frame, more, move, playScene, sceneOf, seat, tableOf } from "../support/edges.ts";
import { search } from "../support/writing.ts";

const DAY = 24 * 60 * 60 * 1000;

const toRound = (tabs, round) => playScene(tabs, { until: (scene) => scene.round === round });

async function setDeadline(tab, days) {
  tab.reading.show("table");
  await tab.story.press(`deadline-${days}`);
  await catchUp(tab);
}

/** Gives the bodies of all that is sent to outside services from now on. */
async function listenIn(table, tabs) {
  const sent: string[] = [];
  table.fetch = async (_url, { body }) => (sent.push(body), new Response("{}"));
  const host = await table.join("Host");
  await table.run(host.api.alerts.setServer("https://ntfy.example"));
  for (const tab of tabs) await table.run(tab.api.alerts.subscribe());
  sent.length = 0;
  return sent;
}

test("a table is asked its pace once, and plays in order until it answers", async ({ table }) => {
  const [ann, bob] = await seat(table);
  expect([ann, bob].map(({ composer }) => composer.keys("pace-"))).toEqual(
    Array(2).fill(["pace-inOrder", "pace-byPost"]),
  );
  expect(ann.composer.has("frame-announced")).toBe(false);
  await bob.composer.press("pace-byPost");
  expect([ann.composer.has("pace-"), ann.composer.has("frame-announced")]).toEqual([false, true]);
});

test("everybody who is awaited is asked and gets one alert", async ({ table }) => {
  const tabs = await byPost(table);
  const sent = await listenIn(table, tabs);
  await frame(tabs[0], { toggle: ["Cora"] });
  expect(tabs.map((tab) => !!tab.attention)).toEqual([true, true, true]);
  for (const tab of tabs) await catchUp(tab);
  await move(tabs[0]);
  await move(tabs[1]);
  expect(new Set(sent.map((body) => JSON.parse(body).topic)).size).toBe(2);
  expect(sent).toHaveLength(2);
});

test("moves of one round that are made at once all count", async ({ table }) => {
  const tabs = await faceOff(table);
  table.latency = 200;
  for (const round of ["stakes", "climax"]) {
    for (const tab of tabs) {
      tab.composer.type("scene-narration", `${tab.name} before the ${round}.`);
      fillIn(tab.composer);
      tab.composer.click("scene-go");
    }
    await table.settle();
    expect(sceneOf(tabs[0]).round).toBe(round);
    for (const { name } of tabs) expect(tabs[0].story.text).toContain(`${name} before the ${round}.`);
  }
  expect(tabs.flatMap(({ notices }) => notices)).toEqual([]);
});

describe("a sealed move", () => {
  test("shows only that it was made, until everybody has moved", async ({ table }) => {
    const tabs = await faceOff(table);
    const [ann, bob, cat] = tabs;
    await toRound(tabs, "stakes");
    const sent = await listenIn(table, tabs);
    const mirror = bob.src["story/alerts/mirror"].mirror();
    mirror.onChange({ ...mirror.value, discord: "https://discord.com/api/webhooks/1/a" });
    await ann.composer.press("scene-odds");
    const numbers = () => [
      ann.cast.text.replace(/offline|to move|has moved/g, ""),
      ann.composer.text,
      ann.sheet("Bram").text,
    ];
    const before = numbers();

    await bob.composer.press(`arsenal-${bob.character.id}-flaw-${ann.character.id}`);
    await bob.composer.fill("raise-", true);
    bob.composer.type("secondGoal-", "Burn the ferry");
    await move(bob, { text: "I strike a match." });

    expect(ann.story.text).toContain("Bram: has moved");
    expect(numbers()).toEqual(before);
    const shown = [
      ann.panel.text,
      ann.chat.text,
      JSON.stringify(ann.messages),
      await ann.book(),
      await bob.book(),
      ...sent,
    ];
    expect(shown.filter((text) => /strike a match|Burn the ferry|Brings to bear/.test(text))).toEqual([]);
    expect(bob.story.text).toContain("I strike a match.");
    for (const words of ["strike a match", "Burn the"]) expect(await search(ann, words)).toEqual([]);
    await catchUp(ann);

    await move(ann);
    await move(cat);
    for (const pane of [ann.story, ann.chat]) expect(pane.text).toMatch(/I strike a match[^]*Burn the ferry/);
    expect(cat.composer.has("scene-take-back")).toBe(false);
    expect(await search(ann, "strike a match")).toHaveLength(1);
  });

  test("calls nobody by name meanwhile, and is copied at its author's next move once it is open", async ({ table }) => {
    const tabs = await faceOff(table, ["Ann", "Bob"]);
    const [ann, bob] = tabs;
    await toRound(tabs, "stakes");
    const sent = await listenIn(table, []);
    const mirror = bob.src["story/alerts/mirror"].mirror();
    mirror.onChange({ ...mirror.value, discord: "https://discord.com/api/webhooks/1/a" });
    await move(bob, { text: "@Ann I strike a match." });
    expect([ann.notices, sent]).toEqual([[], []]);
    bob.close();
    await move(ann);
    await bob.reload();
    await catchUp(bob);
    await move(bob);
    await move(bob);
    expect(sent).toEqual([expect.stringContaining("I strike a match")]);
  });

  test("calls a player by name once, when it is opened", async ({ table }) => {
    const tabs = await faceOff(table);
    const [ann, bob, cat] = tabs;
    await toRound(tabs, "stakes");
    const sent = await listenIn(table, [ann]);
    const calls = () => [
      ann.notices.filter((notice) => /calls you/.test(notice)),
      sent.filter((body) => /written to you/.test(body)),
    ];
    await move(bob, { text: "@Ann I strike a match." });
    await move(ann);
    expect(calls()).toEqual([[], []]);
    bob.close();
    await move(cat);
    const once = [["Bob calls you in the story."], [expect.any(String)]];
    expect(calls()).toEqual(once);
    await move(cat);
    expect(calls()).toEqual(once);
  });

  test("in the climax gives away neither its dice nor its reroll", async ({ table }) => {
    const tabs = await faceOff(table, ["Ann", "Bob"]);
    const [ann, bob] = tabs;
    await toRound(tabs, "climax");
    const seen = () => [ann.story.text, ann.messages.length, ann.composer.text];
    const before = seen();
    await move(bob, { dice: [9, 9] });
    await bob.composer.press("scene-reroll");
    bob.composer.type(`reroll-state-${bob.character.id}-name`, "soaked");
    await move(bob, { dice: [1, 2, 3, 4] });
    expect(seen()).toEqual(before);
    await move(bob);
    expect(ann.world.chat.rollsOf(ann.messages.at(-1))).toEqual([]);
    expect(ann.panel.text + ann.chat.text).not.toMatch(/soaked|score 4/);

    await move(ann, { dice: [10, 10] });
    expect(ann.composer.text).not.toMatch(/defeat|day goes/);
    await move(ann);
    expect(ann.story.text).toMatch(/score 4[^]*soaked[^]*The day goes to Bram/);
  });
});

describe("a scene framed ahead", () => {
  async function ahead(table, options?) {
    const tabs = await byPost(table, ["Ann", "Bob", "Cat"], options);
    const [ann, bob] = tabs;
    await frame(ann, { toggle: ["Bram", "Cora"] });
    await catchUp(bob);
    await bob.composer.press("frame-ahead");
    const typed = {
      "frame-title": "The mill",
      "frame-stage": "The wheel has stopped.",
      "ahead-text": "I wade in.",
      "ahead-goal": "Free the wheel",
    };
    expect(bob.dialog.has("tool-italic-ahead-text")).toBe(true);
    for (const [key, value] of Object.entries(typed)) bob.dialog.type(key, value);
    await bob.dialog.press("keep-plan");
    expect(bob.composer.text).toContain("The mill");
    bob.close();
    return tabs;
  }

  test("opens once, with its director's goal, while they are away", async ({ table }) => {
    const [ann, bob, cat] = await ahead(table);
    expect(ann.panel.text + ann.chat.text).not.toContain("The mill");
    await playScene([ann, cat], { until: ({ opening }) => opening.title === "The mill" });
    await catchUp(cat);
    expect(cat.story.text).toMatch(/The wheel has stopped[^]*Bram[^]*I wade in[^]*Free the wheel/);
    expect([cat.composer.has("scene-go"), cat.story.has("mend-"), ann.story.has("mend-")]).toEqual([
      true,
      false,
      false,
    ]);
    expect(ann.api.logs("edges.scene").all()).toHaveLength(2);

    await bob.reload();
    await catchUp(bob);
    await bob.story.press("mend-open");
    bob.dialog.type("editor", "The wheel has jammed.");
    await confirm(bob);
    expect(cat.story.text).toContain("The wheel has jammed.");
  });

  test("waits for its director, words and all, if one of its cast has left", async ({ table }) => {
    const [ann, bob, cat] = await ahead(table, {
      characters: { Cat: { parameters: [2, 6, 4, 4] } },
      faction: "The Guild",
    });
    await playScene([ann, cat], { until: ({ round }) => round === "stakes" });
    await catchUp(cat);
    await cat.composer.fill("raise-", true);
    await playScene([ann, cat]);
    await bob.reload();
    await catchUp(bob);
    expect(bob.composer.text).toContain("has not opened");
    await bob.composer.press(`frame-cast-${bob.actor("The Guild").id}`);
    await bob.composer.press("open-scene");
    await catchUp(bob);
    expect(bob.story.text).toContain("The wheel has stopped.");
    expect(["scene-narration", "goal-"].map((key) => bob.composer.field(key).value)).toEqual([
      "I wade in.",
      "Free the wheel",
    ]);
  });
});

describe("a deadline", () => {
  test("plays the standing orders of whoever has missed it", async ({ table }) => {
    const [ann, bob] = await faceOff(table, ["Ann", "Bob"]);
    await setDeadline(ann, 1);
    for (const [key, value] of [
      ["noStakes-", true],
      ["reroll-under-", 33],
      [`order-state-${bob.character.id}-name`, "soaked"],
    ])
      bob.composer.type(key, value);
    await move(bob, { dice: [10, 10] });
    bob.close();
    expect(ann.panel.text + ann.chat.text).not.toMatch(/Said ahead|soaked/);
    for (let moves = 0; moves < 4; moves++) await move(ann, { dice: 1 });
    expect(ann.composer.text).toContain("deadline:");

    ann.queueDice([10, 10, 2, 2, 2, 2]);
    await table.clock.pass(DAY - 600_000);
    expect(sceneOf(ann).round).toBe("climax");
    await table.clock.pass(1_200_000);
    expect(sceneOf(ann).parts[1].dice).toEqual([2, 2, 2, 2]);
    expect(ann.story.text).toMatch(/past the deadline[^]*soaked/);
  });

  test("passes an absent director's turn, but spares one who said that they are away", async ({ table }) => {
    const [ann, bob, cat] = await byPost(table);
    await setDeadline(cat, 2);
    bob.reading.show("table");
    await bob.story.fill("away", bob.story.field("away").options.at(-1).value);
    for (const tab of [ann, bob, cat]) tab.close();
    for (const director of ["Bob", "Bob"]) {
      await table.clock.pass(3 * DAY);
      await cat.reload();
      expect(tableOf(cat).director).toBe(table.idOf(director));
      cat.close();
    }
  });

  test("is off at first, and anybody who is awaited can be skipped by hand", async ({ table }) => {
    const [ann, , cat] = await faceOff(table);
    await table.clock.pass(10 * DAY);
    expect(sceneOf(ann).moved).toEqual([]);
    await more(ann, `scene-skip-${cat.id}`);
    await confirm(ann);
    expect(sceneOf(ann).moved).toEqual([cat.character.id]);
  });
});
