import { ask } from "../apps/ask.ts";
import { h } from "../dom.ts";
import { preferences } from "../preferences.ts";
import { words } from "../shell/words.ts";

/** Faces that a test wants the next dice to show. */
export const queuedFaces: number[] = [];

function nextFace(faces: number): number {
  const face = queuedFaces.shift() ?? 1 + Math.floor(Math.random() * faces);
  if (face < 1 || face > faces) throw new Error(`A d${faces} cannot show the queued ${face}.`);
  return face;
}

/** Rolls dice, or waits for them to be typed in. A die left blank is rolled. */
export async function obtainFaces(count: number, faces: number, interactive: boolean): Promise<number[]> {
  const typed = interactive && preferences.manualDice && count ? await askFaces(count, faces) : [];
  return Array.from({ length: count }, (_, index) => typed[index] || nextFace(faces));
}

async function askFaces(count: number, faces: number): Promise<number[]> {
  const inputs = Array.from({ length: count }, (_, index) =>
    h("input", { type: "number", min: 1, max: faces, "aria-label": `d${faces} ${index + 1}` }),
  );
  const given = await ask(`${words.enterDice}: ${count}d${faces}`, h("div", { class: "roll-resolver" }, ...inputs));
  return given ? inputs.map(({ value }) => Number(value)) : [];
}
