import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe } from "vitest";
import { readAdventures } from "../../tools/packs/adventures.ts";
import { expect, test } from "../world/table.ts";
import { beginEditing, bytesOf, JPEG, keyUnder, proofFile, proofOf, read, wordsIn, writeInto } from "./support/book.ts";
import { catchUp, confirm, frame, move, playScene, seat, tableOf } from "./support/edges.ts";
import { gather, post, endSession } from "./support/evening.ts";

const FORMATS = ["html", "epub", "markdown", "bbcode"];
const EPUBCHECK = "/usr/share/java/epubcheck.jar";

/** A face-off that Agatha wins, in which only the opening is put into words. */
async function ferry(table, options) {
  const tabs = await seat(table, ["Ann", "Bob"], options);
  await frame(tabs[0]);
  await move(tabs[0], { text: "Agatha takes the oar." });
  await move(tabs[1], { text: "Bram sits on the map." });
  await playScene(tabs);
  return tabs;
}

/** Agatha wins until she has her goal, and that ends the game. */
async function finishEdges(table) {
  const host = await table.host("edges");
  await table.run(host.world.options.write("edges.exitsToEnd", 1));
  host.close();
  const characters = { Ann: { concept: "A ferryman’s widow", goal: "Cross the river" } };
  const tabs = await ferry(table, { characters });
  const [ann] = tabs;
  while (tableOf(ann).exits.length === 0) {
    await frame(
      tabs.find(({ id }) => id === tableOf(ann).director),
      { title: "The far bank" },
    );
    await playScene(tabs);
  }
  ann.reading.showLast();
  await ann.composer.press("let-pass");
  ann.composer.type("ending-text", "It is quiet over there.");
  await ann.composer.press("ending-post");
  return tabs;
}

const ANSWERS = {
  pool: (tab) => tab.composer.press("answer-roll"),
  heroes: (tab) => tab.composer.press("answer-"),
  async afterPie(tab) {
    tab.composer.type("answer-action", "Swimming");
    await tab.composer.press(tab.composer.keys("answer-")[0]);
  },
};

/** Every scene of the shipped adventure, with one roll that nobody describes, to the end of the session. */
async function finishEvening(table, game) {
  const [host, ann, bob] = await gather(table, game);
  let hasRolled = false;
  for (let place = 0; host.panel.has("prep-scene-"); place++) {
    await host.panel.press("prep-scene-");
    await post(ann, `Words in scene ${place + 1}.`);
    if (place === 0) await host.panel.press("prep-meet-");
    const call = host.panel.keys("prep-call-").find((key) => key.endsWith(bob.character.id));
    if (call && !hasRolled) {
      await host.panel.press(call);
      await ANSWERS[game](bob);
      hasRolled = true;
    }
    await host.composer.press("mode-close");
    host.composer.type("scene-answer", `The answer of scene ${place + 1}`);
    await host.composer.press("close-scene");
  }
  await endSession(host);
  return [host, ann, bob];
}

describe("a finished game", () => {
  test("of Edges gives a book in every format and both styles", async ({ table }) => {
    const [, bob] = await finishEdges(table);
    for (const format of FORMATS) {
      const [prose, play] = [await read(bob, "prose", format), await read(bob, "play", format)];
      for (const book of [prose, play]) {
        expect(book).toMatch(/Ann and Bob.*Contents.*The ferry.*Fog lies.*takes the oar.*on the map.*quiet over there/);
        const cast = book.slice(book.lastIndexOf("The cast"));
        expect(cast).toMatch(/Agatha.*A ferryman’s widow\..*The goal: Cross the river\..*Won through.*Bram/);
        expect(cast).not.toMatch(/\b(Ann|Bob)\b/);
      }
      expect(play).toMatch(/Wants: .*The day goes to Agatha/);
      const chapters = prose.slice(prose.indexOf("Fog lies"), prose.lastIndexOf("The cast"));
      expect(chapters).not.toMatch(/\d|\b(Ann|Bob)\b|outcome|Wants|day goes|is over/);
    }
  });

  for (const adventure of readAdventures("en")) {
    test(`of ${adventure.game} does too, and the GM's copy holds no secret`, async ({ table }) => {
      const { title, scenes, people, notes } = adventure;
      const [host, ann, bob] = await finishEvening(table, adventure.game);
      const secrets = [notes, ...scenes.map((scene) => scene.notes), ...people.map(({ secret }) => secret)];
      for (const format of FORMATS) {
        for (const style of ["prose", "play"]) {
          const book = await read(host, style, format);
          expect(book).toBe(await read(bob, style, format));
          expect(book).toContain(title);
          const told = [1, 2, 3, 4, 5].map((number) => `Words in scene ${number}.*answer of scene ${number}`);
          expect(book).toMatch(
            new RegExp(`Host and Ann.*${told.join(".*")}.*The cast.*${ann.character.name}.*People and places`),
          );
          for (const secret of secrets) expect(book).not.toContain(/[\w ,]{20,}/.exec(secret)?.[0] ?? secret);
          expect(book.includes("Session 1")).toBe(style === "play");
        }
      }
      await beginEditing(bob);
      await bob.story.press("next-gap");
      expect(bob.story.text).toContain(`Never put into words ${bob.character.name}`);
    });
  }
});

describe("prose", () => {
  test("leaves out asides and a reverted scene, and counts its own chapters", async ({ table }) => {
    const [ann, bob] = await ferry(table);
    await catchUp(ann);
    await ann.story.press("scene-revert");
    await confirm(ann);
    await frame(
      [ann, bob].find(({ id }) => id === tableOf(ann).director),
      { title: "The toll box", stage: "It is locked." },
    );
    await table.run(
      ann.src["story/margins"].note({ type: "aside", scene: tableOf(ann).scene.id, after: 0 }, { text: "Supper!" }),
    );
    const [prose, play] = [await read(bob), await read(bob, "play")];
    expect(prose).toContain("Chapter one The toll box");
    expect(prose).not.toMatch(/ferry|oar|Supper/);
    expect(play).toMatch(/The ferry.*Reverted.*takes the oar/);
    expect(play).not.toContain("Supper");
  });

  test("gives each line of speech a paragraph, and marks where Russian words may break", async ({ table }) => {
    const [ann] = await seat(table);
    await frame(ann, { title: 'Паром "Надежда"', stage: "- Кто там?\n- Перевозчик.\n\n***\n\nТишина." });
    const html = await ann.book("html", { style: "prose" });
    expect(html).toMatch(/<p>—\sКто там\?<\/p><p>—\sПе\u00ADре\u00ADвоз\u00ADчик\.<\/p><div class="break"/);
    expect(html).toContain("Паром «Надежда»");
  });

  test("names a speaker only where a switch asks, and only when the voice changes", async ({ table }) => {
    const [ann, bob] = await seat(table);
    await frame(ann);
    await move(ann, { text: "I row." });
    await move(bob, { text: "I bail." });
    expect(await read(bob)).toContain("river. I row. I bail.");
    await beginEditing(ann);
    await ann.story.press("next-chapter");
    await ann.story.press(keyUnder(ann, "I row.", "name-"));
    expect(await read(bob)).toContain("river. Agatha I row. I bail.");
    await bob.scenes.press("book");
    await bob.dialog.fill("book-names", true);
    await bob.dialog.press("save");
    expect(await wordsIn(bob.downloads[0].data)).toContain("river. Agatha I row. Bram I bail.");
  });
});

test("the record without its dice says who won, and not by how much", async ({ table }) => {
  const [ann] = await ferry(table);
  await ann.scenes.press("book");
  for (const key of ["style-play", "format-markdown"]) await ann.dialog.press(key);
  await ann.dialog.fill("book-dice", false);
  await ann.dialog.press("save");
  const [{ data, name }] = ann.downloads;
  expect(name).toBe("Edges of Events.md");
  expect(await data.text()).toContain("The day goes to Agatha");
  expect(await data.text()).not.toMatch(/extra outcome|✓/);
});

test("an unknown format or style is refused by name", async ({ table }) => {
  const [ann] = await seat(table);
  await expect(ann.api.book({ format: "pdf" })).rejects.toThrow(/“pdf”.*html, epub, markdown, bbcode/);
  await expect(ann.api.book({ style: "verse" })).rejects.toThrow(/“verse”.*prose, play/);
});

describe("the editing pass", () => {
  test("is shared, changes the prose, and leaves the record alone", async ({ table }) => {
    const [ann, bob] = await ferry(table);
    const record = async () => /Who gets the map.*The cast/.exec(await read(bob, "play"))[0];
    const before = await record();
    await beginEditing(ann);
    await ann.story.fill("edges-1-title", "Low Water");
    await ann.story.fill("edges-1-authors", "A. Marsh, B. Ferry");
    await ann.story.fill("edges-1-dedication", "For the river");
    await ann.story.fill(`fate-${ann.actor("Bram").id}`, "Keeps geese now.");
    expect(await proofOf(ann)).toMatch(/A. Marsh and B. Ferry Low Water For the river.*Keeps geese now/);

    await ann.story.press("next-chapter");
    await ann.story.fill(
      ann.story.keys().find((key) => key.endsWith("-title")),
      "The crossing",
    );
    await writeInto(ann, "passage-first", "A week went by.");
    await writeInto(ann, keyUnder(ann, "takes the oar", "reword-"), "Agatha seizes the *oar*.");
    await ann.story.press(keyUnder(ann, "sits on the map", "omit-"));
    const chapter =
      "Chapter one The crossing Who gets the map? A week went by. Fog lies on the river. Agatha seizes the oar.";
    expect(await proofOf(ann)).toContain(chapter);
    await bob.reload();
    expect(await read(bob)).toContain(chapter);
    expect(await read(bob)).not.toContain("sits on the map");
    expect(await read(bob, "play")).toMatch(/Low Water.*For the river.*The crossing.*Keeps geese now/);
    expect(await record()).toBe(before);

    await ann.story.press(keyUnder(ann, "sits on the map", "omit-"));
    await writeInto(ann, keyUnder(ann, "seizes the oar", "reword-"), "");
    await writeInto(ann, "passage-first", "");
    expect(await read(bob)).toContain("map? Fog lies on the river. Agatha takes the oar. Bram sits on the map.");
  });

  test("has the toolbar, and calls nobody whom a rewording names", async ({ table }) => {
    const [ann, bob] = await ferry(table);
    await beginEditing(ann);
    await ann.story.press("next-chapter");
    await ann.story.press("passage-first");
    expect(ann.story.has("tool-italic-passage-first")).toBe(true);
    await writeInto(ann, keyUnder(ann, "takes the oar", "reword-"), "Agatha hands @Bob the oar.");
    expect(await read(bob)).toContain("hands @Bob");
    expect(bob.notices.join()).not.toContain("calls you");
  });

  test("lets only a post's author reword it", async ({ table }) => {
    const [ann, bob] = await ferry(table);
    await beginEditing(ann);
    await ann.story.press("next-chapter");
    expect(keyUnder(ann, "sits on the map", "reword-")).toBeUndefined();
    const move = {
      type: "reword",
      of: tableOf(ann).past.at(0).id,
      post: keyUnder(ann, "sits on the map", "omit-").slice(5),
    };
    await table.run(ann.src["story/book/edition"].edit(move, { text: "Bram gives up." }));
    expect(await read(bob)).toContain("Bram sits on the map.");
    await table.run(bob.src["story/book/edition"].edit(move, { text: "Bram eats the map." }));
    expect(await read(ann)).toContain("Bram eats the map.");
  });

  test("shows each result that was never put into words, and keeps both of two who fill one at once", async ({
    table,
  }) => {
    const [ann, bob] = await ferry(table);
    const gaps = (tab) => tab.story.html.match(/grani-piece--gap (?!grani-piece--omitted)/g)?.length ?? 0;
    for (const tab of [ann, bob]) {
      await beginEditing(tab);
      await tab.story.press("next-gap");
    }
    const count = gaps(ann);
    expect(count).toBeGreaterThan(0);
    const key = keyUnder(ann, "Never put into words", "passage-");
    for (const tab of [ann, bob]) {
      await tab.story.press(key);
      tab.story.type(`${key}-text`, `The map is lost, says ${tab.name}.`);
    }
    for (const tab of [ann, bob]) tab.story.click(`${key}-save`);
    await table.settle();
    expect(gaps(bob)).toBe(count - 1);
    expect((await read(ann)).match(/The map is lost/g)).toHaveLength(2);

    for (const gap of ann.story.keys("omit-").filter((each) => each.endsWith("gap"))) await ann.story.press(gap);
    await bob.story.press("next-gap");
    expect(bob.notices.at(-1)).toBe("No gaps are left.");
  });

  test("keeps a passage whose post is taken back, and opens the pages at it", async ({ table }) => {
    const [ann, bob] = await seat(table);
    await frame(ann);
    await move(ann, { text: "I row." });
    await beginEditing(bob);
    await bob.story.press("next-chapter");
    await writeInto(bob, keyUnder(bob, "I row.", "passage-"), "Nobody speaks.");
    expect(await (await proofFile(bob)).text()).toContain('<p id="bookmark">Nobody speaks.');
    await table.run(ann.api.logs("edges.scene").running()[0].takeBack());
    expect(await read(ann)).toContain("Fog lies on the river. Nobody speaks.");
  });

  test("keeps unsaved words through a reload", async ({ table }) => {
    const [ann] = await ferry(table);
    await beginEditing(ann);
    await ann.story.press("next-chapter");
    await ann.story.press("passage-first");
    ann.story.type("passage-first-text", "Half a thought");
    await ann.reload();
    await beginEditing(ann);
    expect(ann.story.field("passage-first-text").value).toBe("Half a thought");
  });
});

test("the whole campaign is one book of parts", async ({ table }) => {
  const [ann] = await finishEdges(table);
  await ann.composer.press("new-game");
  await confirm(ann);
  await beginEditing(ann);
  await ann.story.fill("campaign-title", "The River Years");
  await ann.story.fill("edges-2-title", "High Water");
  await ann.story.press("book-download");
  await ann.dialog.fill("book-campaign", true);
  await ann.dialog.press("save");
  expect(ann.downloads[0].name).toBe("The River Years.html");
  expect(await wordsIn(ann.downloads[0].data)).toMatch(
    /Part one Edges of Events Chapter one The ferry.*Part two High Water/,
  );
});

test("a part's prose has its own cast, and not the game's blurb for a premise", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  await host.panel.press("prep-scene-");
  await host.panel.press("prep-meet-");
  const { evening } = host.src["games/heroes/logs"];
  await table.run(evening.play({ type: "title", title: "The next one", premise: "", prepared: "another" }));
  await table.run(evening.play({ type: "openScene", number: 2, title: "The road", place: "", question: "" }));
  await post(ann, "I walk on.");
  const [prose, play] = [await read(ann), await read(ann, "play")];
  expect(prose).toMatch(new RegExp(`The next one.*I walk on.*The cast ${ann.character.name}`));
  expect(prose).not.toMatch(/People and places|2d6/);
  expect(play).toContain("2d6");
});

const AWKWARD = [
  "<script>alert(1)</script> &amp; &nbsp; ]]> \u0001\u000B\uFFFF [[1d6]]",
  "![The <toll> box](maps/box.webp)",
  "![Gone](maps/gone.png)",
  "![Elsewhere](https://pictures.example/a.png)",
  "[a link](https://example.com/я|b?q={1}%zz#a#b) https://пример.рф/путь https://a_b.example/ http://[::1",
  "> A quote\n\n* one\n* two\n\n1. first\n2. second",
  "||hidden|| [u]under[/u] ~~struck~~ שלום\n\n[spoiler=Later]\nMore.\n\n![](maps/box.webp)\n[/spoiler]",
].join("\n\n");

async function awkwardTable(table, lang) {
  table.pictures.set("maps/box.webp", JPEG);
  const tabs = await ferry(table, { lang });
  await frame(tabs[1], { title: '<b>"A" & B</b>', stage: AWKWARD });
  await table.run(tabs[0].world.actors.update(tabs[0].actor("Agatha"), { img: "maps/box.webp" }));
  return tabs;
}

test("players' text stays text, the world's pictures and the font are inside, and the dialog names what is not", async ({
  table,
}) => {
  const [ann] = await awkwardTable(table);
  await ann.scenes.press("book");
  for (const format of ["html", "epub"]) {
    await ann.dialog.press(`format-${format}`);
    await ann.dialog.press("save");
    expect(ann.dialog.text).toContain("left only their captions: Gone and Elsewhere");
    expect(await wordsIn(ann.downloads.at(-1).data)).toMatch(
      /<script>alert\(1\)<\/script>.*The <toll> box Gone Elsewhere/,
    );
  }
  const [html, epub] = [await ann.downloads[0].data.text(), unzipSync(await bytesOf(ann.downloads[1].data))];
  expect(html).not.toMatch(/<script|<b>|src="(?!data:)|url\("(?!data:)/);
  // It is shown three times.
  expect(html.split(JPEG.toString("base64"))).toHaveLength(3);
  expect(html).toMatch(/data:font\/woff2.*SIL OPEN FONT LICENSE/s);
  expect(Object.keys(epub)[0]).toBe("mimetype");
  expect(Buffer.from(epub["book/pictures/0.jpg"])).toEqual(JPEG);
  expect(Object.keys(epub).filter((file) => file.endsWith(".woff2"))).toHaveLength(6);
  expect(strFromU8(epub["book/fonts/LICENSE.txt"])).toContain("SIL OPEN FONT LICENSE");
});

describe.skipIf(!process.env.CI && !existsSync(EPUBCHECK))("with Debian's epubcheck installed", () => {
  for (const lang of ["en", "ru"]) {
    for (const style of ["prose", "play"]) {
      test(`an EPUB in ${lang}, as ${style}, has no error or warning`, async ({ table, onTestFinished }) => {
        const [ann] = await awkwardTable(table, lang);
        await beginEditing(ann);
        await ann.story.fill("edges-1-dedication", "Реке & <всем>");
        const folder = mkdtempSync(join(tmpdir(), "grani-epub-"));
        onTestFinished(() => rmSync(folder, { recursive: true }));
        const file = join(folder, "book.epub");
        writeFileSync(file, await bytesOf(await ann.api.book({ format: "epub", style })));
        const { status, stderr } = spawnSync("java", ["-jar", EPUBCHECK, "--failonwarnings", file], {
          encoding: "utf8",
        });
        expect(status, stderr).toBe(0);
      });
    }
  }
});
