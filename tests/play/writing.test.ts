import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe } from "vitest";
import { mangled } from "../story/marks-posts.ts";
import { expect, test } from "../world/table.ts";
import { move } from "./support/edges.ts";
import { post } from "./support/evening.ts";
import { edit, inAScene, lastKey, readAll, subscribe, unreadOf } from "./support/writing.ts";

describe("a changed post", () => {
  test("says so, shows what it said, and is unread again", async ({ table }) => {
    const [, ann, bob] = await inAScene(table, "pool");
    await post(ann, "I take the key.");
    const key = lastKey(ann, "mend-");
    await post(bob, "So be it.");
    await readAll(bob);
    expect(bob.story.has("changes-")).toBe(false);
    await edit(ann, key, "I take the key and the purse.");
    expect(unreadOf(bob)).toBe(1);
    expect(bob.story.text).toContain("Ann changed an earlier post");
    await bob.story.press("changes-");
    expect(bob.dialog.text).toMatch(/^Until .* I take the key\.$/);
    await readAll(bob);
    expect(unreadOf(bob)).toBe(0);
  });

  test("that was taken back and made anew is marked and unread, without its old words", async ({ table }) => {
    const [, ann, bob] = await inAScene(table, "afterPie");
    await post(ann, "I am the thief.");
    await readAll(bob);
    await table.run(ann.src["games/after-pie/logs"].evening.log.takeBack());
    await post(ann, "I am no thief.");
    await bob.reload();
    expect(unreadOf(bob)).toBe(1);
    await bob.story.press("changes-");
    expect(bob.dialog.text).not.toContain("thief");
    await readAll(bob);
    expect(unreadOf(bob)).toBe(0);
  });
});

test("each reader has one heart for a post, and it alerts nobody", async ({ table }) => {
  const [host, ann, bob, cat] = await inAScene(table, "heroes");
  await post(ann, "A fine line.");
  const requests = await subscribe(host, [ann]);
  const [key, messages] = [lastKey(bob, "heart-"), ann.messages.length];
  expect(ann.story.has(key)).toBe(false);
  const second = await table.secondTab(bob);
  for (const tab of [bob, second, cat]) tab.story.click(key);
  await table.settle();
  expect(ann.story.button(key)).toMatchObject({
    label: "♥\uFE0E 2",
    title: expect.stringMatching(/Bob and Cat|Cat and Bob/),
  });
  await bob.story.press(key);
  expect(cat.story.button(key)).toMatchObject({ label: "♥\uFE0E 1", pressed: true });
  expect([unreadOf(ann), requests, ann.messages.length]).toEqual([0, [], messages]);
});

test("@name calls that player once, and an alert has no marks or spoilers", async ({ table }) => {
  const [host, ann, bob, cat] = await inAScene(table, "pool");
  const requests = await subscribe(host, [bob, cat]);
  await post(ann, "**Look**, @bob, @Bob! Write to me@Cat or @Catherine. ||It bites.||");
  await edit(ann, lastKey(ann, "mend-"), "Look, @Bob!");
  expect(requests).toEqual([expect.stringMatching(/topic-Bob.*Look, @bob.*▒▒▒/)]);
  expect(bob.notices.filter((notice) => notice.includes("calls you"))).toEqual(["Ann calls you in the story."]);
  expect(cat.notices.join()).not.toContain("calls you");
  expect(cat.story.html).toContain('<b class="grani-mention">@Bob</b>');
});

test("a name is called however many other @ stand before it", async ({ table }) => {
  const [, ann, bob] = await inAScene(table, "heroes");
  await post(ann, `${"@nobody @Cat ".repeat(40)}and @Bob`);
  expect(bob.notices).toContain("Ann calls you in the story.");
});

test("a spoiler and a picture from another site are not on the page until their reader asks", async ({ table }) => {
  const [, ann, bob, cat] = await inAScene(table, "afterPie");
  await post(ann, "It was ||the cook||.\n[spoiler=Why]For love.[/spoiler]\n![A map](https://example.org/map.png)");
  for (const pane of [bob.story, bob.card()]) expect(pane.html).not.toMatch(/the cook|For love|map\.png/);
  expect(bob.story.text).toMatch(/Spoiler.*Why.*Picture from example.org A map/);
  for (const key of bob.story.keys("open-").slice(-3)) await bob.story.press(key);
  expect(bob.story.html).toMatch(/the cook.*For love.*<img src="https:\/\/example.org\/map.png" alt="A map"/);
  expect(cat.story.html).not.toContain("the cook");
});

for (const game of ["edges", "pool"]) {
  test(`${game}: a chat message stores plain words with spoilers covered, after an edit too`, async ({ table }) => {
    const [, ann] = await inAScene(table, game);
    const stored = () => JSON.stringify([...table.server.stored.messages.values()]);
    const text = "It was **not** I but ||the cook||.";
    await (game === "edges" ? move(ann, { text }) : post(ann, text));
    expect(stored()).toContain("It was not I but ▒▒▒.");
    await edit(ann, lastKey(ann, "mend-"), "It was *surely* ||the cook||.");
    expect(stored()).toContain("It was surely ▒▒▒.");
    expect(stored()).not.toContain("the cook");
  });
}

test("the preview shows the draft as it will read", async ({ table }) => {
  const [, ann] = await inAScene(table, "pool");
  ann.composer.type("scene-narration", '/w Bob - Кто *там*? - "Я".');
  await ann.composer.press("tool-preview");
  expect(ann.composer.html.replaceAll("\u00A0", " ")).toContain("<p>— Кто <em>там</em>? — «Я».</p>");
});

describe("a picture", () => {
  const paste = async (tab, file) => {
    const draft = tab.composer.field("scene-narration");
    const live = { ...draft, value: draft.value };
    void tab.src["story/writing/pictures"].askForPicture(live, undefined, file);
    await tab.table.settle();
  };
  const png = (bytes) => new File([new Uint8Array(bytes)], "image.png", { type: "image/png" });

  test("is uploaded under a name of its own, and needs a caption", async ({ table }) => {
    const [host, ann] = await inAScene(table, "pool");
    host.composer.type("scene-narration", "Look.");
    await paste(host, png(10));
    expect(host.dialog.button("confirm").disabled).toContain("caption");
    host.dialog.type("picture-caption", "The [old] mill");
    await host.dialog.press("confirm");
    await host.composer.press("post");
    expect(ann.story.html).toMatch(
      /Look\..*<img src="worlds\/test\/grani-pictures\/\w{16}\.png" alt="The \(old\) mill"/,
    );
  });

  test("is refused past the limit, if it is none, or without the right, and the words stay", async ({ table }) => {
    const [host, ann] = await inAScene(table, "pool");
    for (const [tab, file, reason] of [
      [host, png(5 * 2 ** 20 + 1), "up to 5 MB"],
      [host, new File(["<svg/>"], "a.svg", { type: "image/svg+xml" }), "a.svg is no PNG"],
      [ann, png(10), "The host can allow it"],
    ]) {
      tab.composer.type("scene-narration", "Look.");
      await paste(tab, file);
      expect(tab.notices.at(-1)).toContain(reason);
      expect([tab.composer.field("scene-narration").value, tab.windows.has("picture")]).toEqual(["Look.", false]);
    }
  });
});

test("days are the calendar's, and a date has its year once that is past", async ({ table }) => {
  const ann = await table.join("Ann");
  const { ageOf } = ann.src["story/time"];
  const now = new Date(table.clock.now);
  const daysAgo = (days, hour, minute) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - days, hour, minute);
  expect(ageOf(daysAgo(2, 23, 59).getTime())).toBe("2 days ago");
  expect(ageOf(daysAgo(1, 0, 0).getTime())).toBe("yesterday");
  expect(ageOf(daysAgo(400, 12, 0).getTime())).toMatch(/\d{4}/);
  expect([ageOf(now.getTime() + 90_000), ageOf(1e300)]).toEqual(["now", ""]);
});

test("mangled posts lose no letter in the window or in any book", async ({ table }) => {
  const [, ann, bob] = await inAScene(table, "pool");
  // An address is no word of the story, and may be written twice or not at all.
  const texts = fc.sample(
    mangled.filter((text) => /[Жяש語]/.test(text) && !/http|png/.test(text)),
    25,
  );
  for (const text of texts) await post(ann, text);
  const letters = (text) => text.replace(/[^Жяש語]/g, "");
  const closed = () => bob.story.keys("open-").find((key) => !bob.story.button(key).pressed);
  while (closed()) await bob.story.press(closed());
  expect(letters(bob.story.text)).toBe(letters(texts.join("")));
  for (const style of ["play", "prose"]) {
    const epub = await table.run(bob.api.book({ format: "epub", style }));
    const files = Object.entries(unzipSync(new Uint8Array(await epub.arrayBuffer())));
    const books = [files.flatMap(([name, bytes]) => (name.endsWith(".xhtml") ? [strFromU8(bytes)] : [])).join("")];
    for (const format of ["html", "markdown", "bbcode"]) books.push(await table.run(bob.book(format, { style })));
    for (const book of books) expect(letters(book)).toBe(letters(texts.join("")));
  }
});

test("an aside that was left open does not hide a move at the next login, and keeps its words", async ({ table }) => {
  const [, ann] = await inAScene(table, "edges");
  await ann.composer.press("aside");
  ann.composer.type("aside-text", "Back soon");
  await ann.reload();
  expect(ann.composer.has("scene-go")).toBe(true);
  await ann.composer.press("aside");
  expect(ann.composer.field("aside-text").value).toBe("Back soon");
});

test("quoted words go into the post being written, or into an aside from a scene that is over", async ({ table }) => {
  const [host, ann, bob] = await inAScene(table, "pool");
  await post(ann, "I never saw the key.");
  const id = lastKey(ann, "mend-").replace("mend-", "");
  const ownerDocument = {
    addEventListener: (_type, listener) => listener.call(ownerDocument),
    getSelection: () => ({
      toString: () => "never saw",
      anchorNode: { parentElement: { closest: () => ({ dataset: { post: id } }) } },
    }),
  };
  expect(bob.story.has("quote-")).toBe(false);
  bob.src["world/events"].emit("drawn", { ownerDocument });
  await bob.story.press(`quote-${id}`);
  const quote = `> **${ann.character.name}:** never saw\n\n`;
  expect(bob.composer.field("scene-narration").value).toBe(quote);

  await host.composer.press("mode-close");
  await host.composer.press("close-scene");
  await host.panel.press("prep-scene-");
  await bob.scenes.press("scene-");
  await bob.story.press(`quote-${id}`);
  expect(bob.composer.field("aside-text").value).toBe(quote);
});

test("what a GM prepares for posting has the toolbar", async ({ table }) => {
  const [host] = await inAScene(table, "pool");
  await host.panel.press("page-preparation");
  await host.story.press("prep-edit");
  expect(host.story.keys("tool-spoiler-").filter((key) => key.endsWith("-text"))).not.toEqual([]);
});

test("an answer on the title page has the toolbar and its preview", async ({ table }) => {
  await table.host("edges");
  const ann = await table.join("Ann");
  await ann.story.press("setting-tsar-bear.en");
  ann.story.type("answer-0", "A *pension*.");
  await ann.story.press("tool-preview-answer-0");
  expect(ann.story.html).toContain("A <em>pension</em>.");
});
