import { describe } from "vitest";
import { expect, test } from "../../world/table.ts";
import { byPost, faceOff } from "../support/by-post.ts";
import { catchUp, fillFrame, frame, move, playScene } from "../support/edges.ts";

describe("what is typed while a form is being sent", () => {
  test("to open a scene goes on in that scene", async ({ table }) => {
    const [ann] = await byPost(table);
    await fillFrame(ann, { question: "" });
    ann.composer.click("open-scene");
    ann.composer.type("frame-stage", "Fog lies on the river. A bell rings.");
    ann.composer.type("frame-question", "Who pays?");
    await table.settle();
    await catchUp(ann);
    expect(ann.composer.field("scene-narration").value).toBe("A bell rings.\n\nWho pays?");
  });

  test("to frame ahead stays in its window, and an opening that was never kept reaches its scene", async ({
    table,
  }) => {
    const tabs = await faceOff(table, ["Ann", "Bob"]);
    const [, bob] = tabs;
    await move(bob);
    await bob.composer.press("frame-ahead");
    bob.dialog.click("keep-plan");
    bob.dialog.type("ahead-text", "I wade in.");
    await table.settle();
    expect(bob.dialog.field("ahead-text").value).toBe("I wade in.");
    await bob.composer.press("drop-plan");
    await playScene(tabs);
    await frame(bob);
    await catchUp(bob);
    expect(bob.composer.field("scene-narration").value).toBe("I wade in.");
  });

  test("to open an interlude goes on in it", async ({ table }) => {
    const [, bob] = await faceOff(table);
    await bob.panel.press("interlude");
    bob.dialog.type("interlude-stage", "I put the kettle on.");
    bob.dialog.click("confirm");
    bob.dialog.type("interlude-stage", "I put the kettle on. It sings.");
    await table.settle();
    bob.reading.show(0);
    expect(bob.composer.field("interlude-text").value).toBe("It sings.");
  });

  test("to ask Fate stays as the next question", async ({ table }) => {
    const [ann] = await faceOff(table);
    await ann.cast.press("ask-fate");
    ann.dialog.type("question", "Is it locked?");
    ann.dialog.click("confirm");
    ann.dialog.type("question", "Is it locked? Is anyone in?");
    await table.settle();
    expect(ann.dialog.field("question").value).toBe("Is anyone in?");
  });
});
