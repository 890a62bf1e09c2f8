/** The roll by its definition, sharing no code with the rules. */

export function* allRolls(count: number, rolled: number[] = []): Generator<number[]> {
  if (count === 0) yield rolled;
  else for (let face = 1; face <= 10; face++) yield* allRolls(count - 1, [...rolled, face]);
}

function arrangements(dice: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return dice.flatMap((die, index) => arrangements(dice.toSpliced(index, 1), size - 1).map((rest) => [die, ...rest]));
}

export function compare(a: number[], b: number[]): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    if ((a[index] ?? 0) !== (b[index] ?? 0)) return (a[index] ?? 0) - (b[index] ?? 0);
  }
  return 0;
}

export const handOf = (faces: number[], parameters: number[]) =>
  faces.filter((face, box) => face <= parameters[box]!).sort((a, b) => b - a);

/** Higher is better: successes, their faces, unticked boxes, sheet order. */
export function merit(faces: number[], parameters: number[], ticks: boolean[] = []): number[] {
  const hand = handOf(faces, parameters);
  const hits = faces.map((face, box) => Number(face <= parameters[box]!));
  return [hand.length, ...hand, hits.filter((hit, box) => hit && !ticks[box]).length, ...hits];
}

export function bestFaces(dice: number[], parameters: number[], ticks: boolean[] = []): number[] {
  return arrangements(dice, 4)
    .map((faces) => ({ faces, merit: merit(faces, parameters, ticks) }))
    .reduce((best, other) => (compare(other.merit, best.merit) > 0 ? other : best)).faces;
}

const hands = new Map<string, number[]>();

export function bestHandOf(dice: number[], parameters: number[]): number[] {
  const key = `${dice.toSorted((a, b) => a - b).join()} ${parameters.join()}`;
  if (!hands.has(key)) hands.set(key, handOf(bestFaces(dice, parameters), parameters));
  return hands.get(key)!;
}
