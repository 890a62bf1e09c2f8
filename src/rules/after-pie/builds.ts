export const BUILDS = ["wasted", "lean", "normal", "stocky", "sturdy", "athletic", "giant"] as const;
export type Build = (typeof BUILDS)[number];

export interface Weight {
  kg: number;
  /** The table gives only a lower bound. */
  atLeast: boolean;
}

/** The age at which each column of both tables starts. */
export const AGES = [8, 10, 14, 16, 18, 22, 25, 32] as const;
/** The least Strength + Endurance of each row of OPEN_BUILDS. */
const BANDS = [16, 22, 28, 34, 40, 48];
/** The letter for each of BUILDS. */
const LETTERS = "DLNSTAG";
const DASH = "-";

const OPEN_BUILDS = [
  "DLN DL  D   D   D   D   D   D",
  "ST  ST  L   L   DL  DL  DL  DL",
  "-   A   NS  N   N   N   N   N",
  "-   -   TA  S   NS  NS  NS  NS",
  "-   -   -   TA  A   ST  ST  ST",
  "-   -   -   -   G   AG  AG  AG",
];

/** One row for each of BUILDS. */
const WEIGHTS = [
  "20   25   30   40   45   50   55   55",
  "20+  25+  35   45   50   55   60   65",
  "25+  30   40   50   55+  65   65   75+",
  "30+  35+  40+  55   60+  75+  75+  80+",
  "-    -    45   55+  65   80   80   85+",
  "-    -    -    70   70+  90   90   90+",
  "-    -    -    80+  90+  100+ 100+ 120+",
];

/** A value between two starts belongs to the lower one, and a value under them all to the first. */
function placeAmong(starts: readonly number[], value: number): number {
  const place = starts.findLastIndex((start) => start <= value);
  return Math.max(0, place);
}

/** A dash stands for the nearest filled cell above it. */
function cell(table: string[], row: number, age: number): string {
  const column = table.slice(0, row + 1).map((line) => line.split(/ +/)[placeAmong(AGES, age)]);
  return column.findLast((text) => text !== DASH) ?? "";
}

/** The builds open to a character of this age with this Strength + Endurance, lightest first. */
export function openBuilds(sum: number, age: number): Build[] {
  const letters = cell(OPEN_BUILDS, placeAmong(BANDS, sum), age);
  return BUILDS.filter((_, index) => letters.includes(LETTERS.charAt(index)));
}

export function weightOf(build: Build, age: number): Weight {
  const text = cell(WEIGHTS, BUILDS.indexOf(build), age);
  return { kg: Number.parseInt(text), atLeast: text.endsWith("+") };
}

/** Whether a build picked at the age `pickedAt` must be picked again: the column has changed, or it is no longer open. */
export function hasOutgrown(build: Build, pickedAt: number, sum: number, age: number): boolean {
  return placeAmong(AGES, pickedAt) !== placeAmong(AGES, age) || !openBuilds(sum, age).includes(build);
}
