import { parseMarks } from "../../src/story/marks/parse.ts";
import { HTML, write } from "../../src/story/marks/write.ts";
import { HOSTILE_POSTS, PROSE } from "../story/marks-posts.ts";
import { control } from "../browser/support/edges-scene.ts";
import { openLatest, savedWorld } from "../browser/support/format-2.ts";
import { composerOf } from "../browser/support/story.ts";
import { Table } from "../browser/support/table.ts";
import { cpuOf } from "./cpu.ts";
import { byTurns, median, timed, type Figure } from "./figures.ts";

const shown = (text: string) => write(parseMarks(text), HTML);

/** The dearest of the posts that we know of, against prose of the same length. */
export async function benchMarks(): Promise<Figure[]> {
  const posts = Object.entries({ prose: PROSE, ...HOSTILE_POSTS, ampersands: "&".repeat(PROSE.length) });
  const times = await byTurns(25, Object.fromEntries(posts.map(([name, text]) => [name, timed(() => shown(text), 5)])));
  const sizes = Object.fromEntries(posts.map(([name, text]) => [name, Buffer.byteLength(shown(text))]));
  const dearest = (what: string, costs: Record<string, number>) =>
    Object.entries(costs)
      .toSorted(([, a], [, b]) => b - a)
      .slice(0, 2)
      .map(([name, cost]) => ({ name: `${what}: ${name}`, value: cost / costs.prose, unit: "×", target: "3 or less" }));
  return [
    { name: "Read and write 20,000 characters of prose", value: times.prose, unit: "ms" },
    ...dearest("Time against prose", times),
    ...dearest("Size against prose", sizes),
  ];
}

/** With the processor slowed four times. The redraw at the pause after each burst of keys is counted in. */
export async function benchPreview(browser): Promise<Figure[]> {
  const table = new Table(browser, { world: savedWorld("heroes") });
  await table.open();
  const host = await table.join("Host");
  await openLatest(host);
  const box = control(composerOf(host), "scene-narration");
  const session = await host.context().newCDPSession(host);
  const slow = (rate: number) => session.send("Emulation.setCPUThrottlingRate", { rate });
  const figures: Figure[] = [];
  const boxes = { "the chat's box": host.locator("#chat-message"), "preview closed": box, "preview open": box };
  for (const [state, field] of Object.entries(boxes)) {
    if (state === "preview open") await control(composerOf(host), "tool-preview-").click();
    for (const length of [2000, 19_000]) {
      await field.fill(PROSE.slice(0, length));
      await host.waitForTimeout(1000);
      await slow(4);
      const [keys, times] = [" and ten more letters", []];
      for (let round = 0; round < 3; round++)
        times.push(await cpuOf(host, () => host.keyboard.type(keys, { delay: 60 })));
      await slow(1);
      const name = `A keystroke in ${length} characters, ${state}`;
      figures.push({ name, value: median(times) / keys.length, unit: "ms", target: "16 or less" });
    }
  }
  await table.close();
  return figures;
}
