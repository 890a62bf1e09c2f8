import { control, createHero, enter, expectStamina, hostAfterPie, skill } from "./support/after-pie.ts";
import { expect, openSheet, test } from "./support/fixtures.ts";
import { flag, quality } from "./support/pool.ts";

test("a character switched through all four games and back loses nothing", async ({ table }) => {
  const host = await hostAfterPie(table);
  const id = await createHero(host, "Ada", [], { karma: 45 }, [
    skill("Fishing", { class: 1, step: 10 }),
    quality("Pilot", ["Storms", "Stars"]),
    flag("Never lie"),
    { type: "aspect", name: "Fears silence", system: { kind: "flaw" } },
    { type: "aspect", name: "Owes the ferryman", system: { kind: "trait" } },
    { type: "state", name: "Poisoned", system: { polarity: "negative", afterPie: { stamina: -3 } } },
  ]);
  const system = { edges: { parameters: [6, 5, 3, 2] }, pool: { dice: 5 }, heroes: { created: true, cunning: 2 } };
  await host.evaluate(
    ([actor, data]) =>
      game.actors
        .get(actor)
        .update({ system: data })
        .then(() => {}),
    [id, system] as const,
  );
  const sheet = await openSheet(host, id);
  await enter(sheet, "cost", 2);
  await control(sheet, "spend").click();
  await expectStamina(sheet, 5, 7);

  /** What each game's sheet shows of its own, and none of the others may. */
  const marks = { edges: "Fears silence", pool: "Pilot", heroes: "Owes the ferryman", afterPie: "Fishing 1.10" };
  const stored = () => host.evaluate((actor) => game.actors.get(actor).toObject(), id);
  const goRound = async () => {
    const shown = [];
    for (const [game, mark] of Object.entries(marks)) {
      await control(sheet, "mode").click();
      await control(sheet, "ruleset").selectOption(game);
      await expect.poll(async () => (await stored()).system.ruleset).toBe(game);
      await control(sheet, "mode").click();
      await expect(control(sheet, "ruleset")).toHaveCount(0);
      await expect(sheet).toContainText(mark);
      const text = await sheet.innerText();
      expect(Object.values(marks).filter((other) => text.includes(other))).toEqual([mark]);
      shown.push(text);
    }
    return shown;
  };

  const before = await stored();
  const first = await goRound();
  await table.reload(host);
  await openSheet(host, id);
  expect(await goRound()).toEqual(first);
  expect(await stored()).toEqual({ ...before, _stats: expect.anything() });
  await expectStamina(sheet, 5, 7);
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
