import { describe } from "vitest";
import { expect, test } from "../world/table.ts";
import { addTo, closeScene, endSession, gather, lastKey, post } from "./support/evening.ts";

async function tell(host, control, reader) {
  await host.cast.press(control);
  await host.dialog.press(`reader-${reader.id}`);
  await host.dialog.press("confirm");
}

async function found(tab, words) {
  await tab.scenes.press("page-search");
  await tab.story.fill("search", words);
  tab.story.keys();
  await tab.table.settle();
  const count = tab.story.keys("found-").length;
  tab.reading.showLast();
  return count;
}

describe.each(["heroes", "pool", "afterPie"])("%s", (game) => {
  test("a GM goes from the ready adventure into one of their own", async ({ table }) => {
    const [host, ann, bob] = await gather(table, game);
    await host.cast.press("prep-scene-");
    await host.cast.press("prep-meet-");
    const [{ move: met }] = host.api
      .logs(`${game}.evening`)
      .all()[0]
      .steps.filter(({ move }) => move?.type === "meet");
    const [firstPart, firstScene] = [host.reading.volume.title, host.reading.scene.title];
    await closeScene(host, "They came through");

    await host.scenes.press("page-preparation");
    await host.story.press("prep-new");
    await host.story.fill("adventure-title", "The Salt Road");
    await addTo(host, "scenes", { title: "The toll house", text: "The bar is down.", notes: "Tollman lies" });
    await addTo(host, "handouts", { name: "A waybill", text: "Nine barrels of herring" });
    await host.story.fill("returning", met.person.id);
    await host.story.fill(lastKey(host.story, "people-", "-secret"), "Owes the tollman his life");
    await host.story.press("prep-present");
    host.reading.showLast();
    await host.cast.press("prep-scene-");
    await host.cast.press("prep-meet-");
    await host.cast.press("prep-speak-");
    await post(host, "I have been this way before.");
    expect(bob.story.text).toContain(`${met.person.name} Host`);
    expect(bob.scenes.text).toContain("1 page");

    await tell(host, "prep-tell-", ann);
    expect(ann.story.text).toContain("Nine barrels of herring");
    expect(host.cast.text).toContain("known to Ann");
    for (const hidden of ["herring", "Owes the tollman", "Tollman lies"]) {
      expect(bob.panel.text + bob.chat.text + (await bob.book("markdown", { style: "play" }))).not.toContain(hidden);
      expect(await found(bob, hidden)).toBe(0);
    }
    expect(await found(ann, "herring")).toBe(1);

    await host.cast.press("prep-secret-");
    host.dialog.type("tell-text", "He owes the tollman his life.");
    await host.dialog.press("tell-all");
    expect(bob.story.text).toContain("He owes the tollman his life.");

    await bob.scenes.press("page-people");
    await bob.story.press(`known-${met.person.id}`);
    expect(bob.story.keys("known-scene-")).toEqual(["known-scene-0-0", "known-scene-1-0"]);
    expect(bob.story.has("known-secret")).toBe(false);

    await endSession(host);
    if (host.composer.has("own-form")) await host.composer.press("own-form");
    expect(host.composer.field("recap").value).toBe(`* **${firstScene}**: They came through\n* **The toll house**`);
    expect(ann.scenes.text).toContain(`${firstPart} › 1 scene They came through The Salt Road 2 The toll house`);
  });
});

test.for([
  { open: "mode-call", field: "call-what", send: "call-send" },
  { open: "mode-scene", field: "scene-title", send: "open-scene" },
  { open: "mode-attempt", field: "attempt-goal", send: "attempt-send" },
])("what is typed in $field while its form is being sent is kept", async ({ open, field, send }, { table }) => {
  const [host, ann] = await gather(table, "heroes");
  const { composer } = open === "mode-attempt" ? ann : host;
  await composer.press(open);
  if (composer.has("call-who-")) await composer.press("call-who-");
  composer.type(field, "The ford");
  table.latency = 200;
  composer.click(send);
  composer.type(field, "The weir");
  await table.settle();
  if (!composer.has(open)) await closeScene(host);
  await composer.press(open);
  expect(composer.field(field).value).toBe("The weir");
});

test("of many parts the nearest are listed, and the rest are a press away", async ({ table }) => {
  const [host] = await gather(table, "heroes");
  const [log] = host.api.logs("heroes.evening").all();
  for (let number = 1; number <= 6; number++) {
    await table.run(log.play({ type: "title", title: `Book ${number}`, prepared: `book-${number}` }));
    await table.run(log.play({ type: "openScene", number, title: `Opening ${number}` }));
  }
  expect(host.scenes.keys("part-")).toEqual(["part-4"]);
  await host.scenes.press("all-parts");
  await host.scenes.press("part-0");
  expect(host.scenes.text).toContain("Book 1 1 Opening 1 Book 2 › 1 scene");
});
