import { expect, test } from "@playwright/test";
import { paths } from "../../tools/paths.ts";
import { startPreview } from "../../tools/preview/server/index.ts";
import { readWorld } from "../../tools/preview/server/world.ts";
import { findProgram } from "./support/chromium.ts";
import { DEMO } from "./support/demo-story.ts";
import { openFirefox, openWebKit, type Engine } from "./support/engines.ts";

const ENGINES = [
  { name: "Firefox", open: openFirefox, needs: ["firefox-esr"] },
  { name: "WebKit", open: openWebKit, needs: ["WebKitWebDriver", "xvfb-run"] },
];

const STORY = "#grani-story [data-region=story]";

async function play(engine: Engine): Promise<void> {
  const seen = (expression: string) => expect.poll(() => engine.evaluate(expression), { message: expression });
  const story = () => seen(`document.querySelector("${STORY}")?.innerText ?? ""`);
  const usable = async (key: string) => {
    const selector = `:is(#grani-story, #grani-launcher) [data-control^=${key}]:not([aria-disabled])`;
    await seen(`document.querySelector("${selector}")?.offsetHeight ?? 0`).toBeGreaterThanOrEqual(44);
    return selector;
  };
  const press = async (key: string) => engine.click(await usable(key));

  // Neither has a touch screen, so the story does not take it unasked. Its window may open over the button that asks.
  await engine.evaluate(`document.querySelector("${await usable("whole-screen")}").click()`);
  await usable("phone-open");
  await story().toContain(DEMO.en.heroes[0]);
  // WebKit's window goes no narrower than its toolbar.
  await seen("innerWidth").toBeLessThan(500);
  await seen(`document.querySelector("${STORY}").clientHeight / innerHeight`).toBeGreaterThan(0.7);

  await press("phone-open");
  await engine.type(await usable("scene-narration"), "I test the ice.");
  await seen(`document.querySelector("${await usable("post")}").getBoundingClientRect().bottom <= innerHeight`).toBe(
    true,
  );
  await press("post");
  await story().toContain("I test the ice.");

  await engine.evaluate("preview.queueDice([6, 5])");
  await press("check-will-");
  await seen(`[...document.querySelectorAll("${STORY} .grani-die")].map((die) => parseInt(die.textContent))`).toEqual([
    6, 5,
  ]);
  await seen("document.documentElement.scrollWidth <= innerWidth").toBe(true);
  await seen("preview.notifications").toEqual([]);
}

for (const { name, open, needs } of ENGINES) {
  test(`${name} reads, writes and rolls at the width of a phone`, async () => {
    const missing = needs.filter((program) => !findProgram(program));
    test.skip(missing.length > 0 && !process.env.ALL_ENGINES, `Needs ${missing.join(" and ")}`);
    const world = readWorld(paths.demoWorld("en"));
    world.settings["grani.ruleset"] = "heroes";
    const preview = await startPreview({ world });
    let engine: Engine | undefined;
    try {
      engine = await open(`${preview.url}game?seat=Bob&lang=en`);
      await play(engine);
    } finally {
      await engine?.close();
      await preview.close();
    }
  });
}
