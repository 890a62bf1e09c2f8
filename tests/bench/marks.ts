import { parseMarks } from "../../src/story/marks/parse.ts";
import { HTML, write } from "../../src/story/marks/write.ts";
import { HOSTILE_POSTS, PROSE } from "../story/marks-posts.ts";
import { byTurns, timed, type Figure } from "./figures.ts";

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
