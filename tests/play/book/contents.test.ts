import { describe } from "vitest";
import { readAdventures } from "../../../tools/packs/adventures.ts";
import { expect, test } from "../../world/table.ts";
import { beginEditing, ferry, keyUnder, read, wordsIn } from "../support/book.ts";
import { catchUp, confirm, frame, move, playScene, seat, tableOf } from "../support/edges.ts";
import { closeScene, gather, post, endSession } from "../support/evening.ts";

const FORMATS = ["html", "epub", "markdown", "bbcode"];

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
    await closeScene(host, `The answer of scene ${place + 1}`);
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
      ann.src["story/table-notes"].note({ type: "aside", scene: tableOf(ann).scene.id, after: 0 }, { text: "Supper!" }),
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
