import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { COLOURS, EMBLEMS } from "../../src/rules/common/look.ts";

const CREDIT = `The emblems are pictures by Lorc, Delapouite and the other artists of https://game-icons.net,
under the Creative Commons Attribution 3.0 licence: https://creativecommons.org/licenses/by/3.0/
Each file has the name of its picture there. Those in the folders are recoloured and set on a disc.
`;

const svg = (body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>`;

const onDisc = (picture: string, colour: string) =>
  `<circle cx="256" cy="256" r="256" fill="${colour}"/>` +
  `<g color="#fdf6e6" transform="translate(92 92) scale(.64)">${picture}</g>`;

/** Each emblem bare, and on a disc of each colour: a portrait and a token must be a file. */
export function buildEmblems(dist: string): void {
  const source = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const { icons } = JSON.parse(readFileSync(source, "utf8")) as { icons: Record<string, { body: string }> };
  const folder = join(dist, "emblems");
  for (const colour of Object.keys(COLOURS)) mkdirSync(join(folder, colour), { recursive: true });
  writeFileSync(join(folder, "LICENSE"), CREDIT);

  for (const emblem of EMBLEMS) {
    const picture = icons[emblem]?.body;
    if (!picture) throw new Error(`game-icons has no picture named ${emblem}.`);
    writeFileSync(join(folder, `${emblem}.svg`), svg(picture));
    for (const [name, colour] of Object.entries(COLOURS)) {
      writeFileSync(join(folder, name, `${emblem}.svg`), svg(onDisc(picture, colour)));
    }
  }
}
