import type { Locator } from "@playwright/test";
import { expect, lastCard, openSheet, test } from "./support/fixtures.ts";
import { addHero, control, dial, hostHeroes, openPanel, startClock } from "./support/heroes.ts";

// What axe does not judge.

/** WCAG's contrast between the fills of a dial's first and last segments. */
const segmentContrast = (clock: Locator) =>
  clock.locator("path").evaluateAll((segments) => {
    const [light, dark] = [segments[0], segments.at(-1)]
      .map((segment) => {
        const channels = getComputedStyle(segment)
          .fill.match(/\d+/g)!
          .map((value) => Number(value) / 255);
        const [red, green, blue] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
      })
      .sort((a, b) => b - a);
    return (light + 0.05) / (dark + 0.05);
  });

test("a clock's filled and empty segments differ by 3:1 in all four pairs of themes", async ({ table }) => {
  const host = await hostHeroes(table);
  await startClock(host, "Duel", 4);
  await control(lastCard(host), "fill").click();
  for (const theme of ["light", "dark"] as const) {
    for (const interfaceTheme of ["light", "dark"] as const) {
      const ann = await table.join("Ann", { theme, interfaceTheme });
      for (const place of [lastCard(ann), await openPanel(ann)]) {
        await expect(dial(place, "Duel")).toContainText("1 of 4");
        expect(await segmentContrast(dial(place, "Duel")), `${theme}, ${interfaceTheme}`).toBeGreaterThanOrEqual(3);
      }
      await table.leave(ann);
    }
  }
});

test("Latin and Cyrillic letters are drawn in one typeface, in titles and in plain text", async ({ table }) => {
  const host = await hostHeroes(table);
  const id = await addHero(host, "Mira Ёжикова", "Ann");
  await expect(await openSheet(host, id)).toContainText("Ёжикова");
  await expect(host.locator("#grani-story")).toContainText("Ёжикова");
  await host.evaluate(() => document.fonts.ready.then(() => {}));

  const browser = await host.context().newCDPSession(host);
  await browser.send("DOM.enable");
  await browser.send("CSS.enable");
  const { root } = await browser.send("DOM.getDocument");
  const typefaces = async (selector: string) => {
    const { nodeId } = await browser.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await browser.send("CSS.getPlatformFontsForNode", { nodeId });
    expect(fonts.reduce((sum, { glyphCount }) => sum + glyphCount, 0)).toBe("Mira Ёжикова".length);
    return [...new Set(fonts.map(({ familyName }) => familyName))];
  };
  expect(await typefaces(".grani-sheet .grani-title")).toEqual(["PT Serif"]);
  expect(await typefaces("#grani-story .grani-figure__name")).toHaveLength(1);
});

test("sheets wear the game's palette from their first drawing", async ({ table }) => {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann");
  const painted = await host.evaluate(async () => {
    const trait = await Item.create({ name: "Brave", type: "aspect" });
    const sheets = [game.actors.getName("Mira").sheet, trait.sheet];
    return Promise.all(sheets.map(async (sheet) => (await sheet.render({ force: true })).element.dataset.palette));
  });
  expect(painted).toEqual(["ember", "ember"]);
});

test("our styles change nothing outside our own elements", async ({ table }) => {
  const host = await table.join("Host");
  await control(host, "finish-setup").waitFor();
  const { differences, unscoped, probed, ours } = await host.evaluate(async () => {
    await ChatMessage.create({ content: "<h2>Title</h2><p>Text <b>bold</b></p><button>Press</button>" });
    await (await JournalEntry.create({ name: "Notes" })).sheet.render({ force: true });
    const sheet = [...document.styleSheets]
      .flatMap((top) => [top, ...[...top.cssRules].flatMap((rule) => rule.styleSheet ?? [])])
      .find(({ href }) => href?.includes("grani.css"))!;
    const selectorsIn = (rules: CSSRuleList): string[] =>
      [...rules].flatMap((rule) => rule.selectorText ?? (rule.cssRules ? selectorsIn(rule.cssRules) : []));
    const selectors = selectorsIn(sheet.cssRules);

    // Common class names, and every one of another's that our rules mention, on every kind of element that we style.
    const mentioned = selectors.join().match(/(?<=\.)(?!grani)[a-z][\w-]*/g) ?? [];
    const classes = [...new Set([...mentioned, "row", "card", "button", "header", "tag", "dice", "sheet", "active"])];
    const tags = "div button input textarea select label h2 h3 p header details summary small img dl dt dd b svg".split(
      " ",
    );
    const probe = document.body.appendChild(document.createElement("div"));
    probe.className = classes.join(" ");
    for (const tag of tags) probe.appendChild(document.createElement(tag)).setAttribute("class", classes.join(" "));

    // The launcher takes up room, which would move its neighbours.
    document.querySelector("#grani-launcher")!.remove();
    const window = document.querySelector(".grani-window .grani")!;
    const others = [...document.querySelectorAll("html, body, body *")].filter((one) => !one.closest(".grani-window"));
    const read = (element: Element) => {
      const style = getComputedStyle(element);
      return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
    };
    const [withOurs, ourWindow] = [others.map(read), read(window).join()];
    while (sheet.cssRules.length > 0) sheet.deleteRule(0);
    return {
      differences: others.flatMap((element, index) => {
        const without = new Set(read(element));
        return withOurs[index]!.filter((line) => !without.has(line)).map((line) => `${element.tagName} ${line}`);
      }),
      unscoped: selectors.filter((selector) => !selector.includes("grani")),
      probed: others.length,
      ours: read(window).join() !== ourWindow,
    };
  });
  expect(ours, "taking the rules away changes our own window").toBe(true);
  expect(probed).toBeGreaterThan(50);
  expect(differences).toEqual([]);
  expect(unscoped).toEqual([]);
});
