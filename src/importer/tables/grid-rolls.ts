import { diceIn } from "../text/dice.ts";
import { plainText } from "../text/inline.ts";
import { share } from "../text/likeness.ts";
import { counts, follows, type Marker } from "../text/markers.ts";
import { isBlank, isRollLabel, numberIn, type Row } from "./grid-rows.ts";

/** Finds the rolls in a grid, however they are written and wherever they stand. */

export const columnOf = (rows: Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? "").filter((cell) => !isBlank(cell));

const isCount = (cells: string[]) => cells.length > 1 && counts(cells.map(numberIn));

/** A result of two dice that are read apart, such as a d66. */
interface Thrown extends Row {
  faces: (Marker | undefined)[];
}

/** Single faces are the digits of one number. With ranges, each result gets as many faces as it has ways. */
function fromTwoDice(header: Row | undefined, results: Thrown[]): Row[] | undefined {
  const [first] = results;
  if (!first || results.length < 3 || results.some(({ faces }) => faces.includes(undefined))) return undefined;
  const sides = [0, 1].map((die) => results.reduce((most, { faces }) => Math.max(most, Number(faces[die]?.to)), 0));
  const isSingle = results.every(({ faces }) => faces.every((face) => face?.from === face?.to));
  const isDigits = isSingle && sides.every((count) => [4, 6, 8].includes(count));
  let last = 0;
  const rows = results.map(({ line, cells, faces }) => {
    const ways = faces.reduce((product, face) => product * (Number(face?.to) - Number(face?.from) + 1), 1);
    const roll = isDigits ? faces.map((face) => Number(face?.from)).join("") : `${last + 1}-${(last += ways)}`;
    return { line, cells: [roll, ...cells] };
  });
  const labels = [isDigits ? `d${sides.join("")}` : "#", ...(header?.cells ?? [""])];
  return [{ line: (header ?? first).line, cells: labels }, ...rows];
}

/** One die picks the row and another the column. */
function fromSquare([header, ...body]: Row[]): Row[] | undefined {
  const [corner, ...faces] = header?.cells ?? [];
  if (numberIn(corner) || !isCount(faces) || body.length < 2) return undefined;
  const results = body.flatMap(({ line, cells: [tens, ...texts] }) =>
    texts.map((text, column) => ({ line, cells: [text], faces: [numberIn(tens), numberIn(faces[column])] })),
  );
  return fromTwoDice(undefined, results);
}

/** A column for each die, where the first stays the same while the second counts. */
function fromDieColumns(rows: Row[]): Row[] | undefined {
  const header = numberIn(rows[0]?.cells[0]) ? undefined : rows[0];
  let tens: Marker | undefined;
  const results = rows.slice(header ? 1 : 0).map(({ line, cells: [first, second, ...cells] }) => {
    tens = first ? numberIn(first) : tens;
    return { line, cells, faces: [tens, numberIn(second)] };
  });
  const isNested = results.every(({ cells, faces: [first, second] }, place) => {
    const [earlier, previous] = results[place - 1]?.faces ?? [];
    if (first?.from === earlier?.from) return cells.length > 0 && follows(previous, second);
    return Number(second?.from) === 1 && (place === 0 || (follows(earlier, first) && Number(previous?.to) > 1));
  });
  const labels = header && { ...header, cells: header.cells.slice(-(results[0]?.cells.length ?? 1)) };
  return isNested ? fromTwoDice(labels, results) : undefined;
}

function fromSideways(rows: Row[]): Row[] | undefined {
  const [[corner = "", ...faces], [, first, ...more]] = [rows[0]?.cells ?? [], rows];
  if (!first || [first, ...more].some(({ cells }) => numberIn(cells[0]))) return undefined;
  const isRolled =
    more.length === 0 || numberIn(corner) || (isRollLabel(corner) && (corner !== "" || !first.cells.some(numberIn)));
  if (!isRolled || !isCount(numberIn(corner) ? [corner, ...faces] : faces)) return undefined;
  return [corner, ...faces].map((_, column) => ({
    line: first.line,
    cells: rows.map(({ cells }) => cells[column] ?? ""),
  }));
}

/** The lowest and the highest roll may have a column each. */
function fromBounds(rows: Row[]): Row[] | undefined {
  const start = rows[0]?.cells.some(numberIn) ? 0 : 1;
  const range = ({ cells }: Row, column: number) => `${cells[column]}-${cells[column + 1]}`;
  const isLowest = (cell: string, column: number) =>
    cell === "1" && isCount(rows.slice(start).map((row) => range(row, column)));
  const column = rows[start]?.cells.findIndex(isLowest) ?? -1;
  if (column < 0) return undefined;
  return rows.map((row, place) => ({
    line: row.line,
    cells: [place < start ? "#" : range(row, column), ...row.cells.toSpliced(column, 2)],
  }));
}

const isWeightLabel = (label: string) => /^(?:weight|chance|вес|шанс|вероятность)$/i.test(plainText(label));
/** Beside a price, a weight is in pounds. */
export const isPriceLabel = (label: string) => /cost|price|value|цена|стоимость/i.test(label);

/** The columns of weights. They have a label that says so, or stand beside one column of words and are mostly 1. */
export function weightsIn(rows: Row[]): number[] {
  const labels = rows[0]?.cells ?? [];
  const areWeights = (body: Row[], column: number) =>
    (column === 0 || !body.some(({ cells }) => numberIn(cells[0]))) &&
    columnOf(body, column).every((cell) => /^[1-9]\d{0,2}%?$/.test(cell));
  if (share(rows, ({ cells }) => cells.length === 2 && cells[1] === "1") > 0.5 && areWeights(rows, 1)) return [1];
  if (labels.some(isPriceLabel)) return [];
  return labels.flatMap((label, column) => (isWeightLabel(label) && areWeights(rows.slice(1), column) ? column : []));
}

function fromWeights(rows: Row[]): Row[] | undefined {
  const sums = new Map(weightsIn(rows).map((column) => [column, 0]));
  const asRange = (cell: string, column: number) => {
    const [sum, weight] = [sums.get(column), Number.parseInt(cell, 10)];
    if (sum === undefined || isBlank(cell)) return cell;
    if (!weight) return "#";
    sums.set(column, sum + weight);
    return `${sum + 1}-${sum + weight}`;
  };
  const [first = 0] = sums.keys();
  // Rolls with no label are known by coming first.
  const inOrder = (cells: string[]) => (sums.size > 1 ? cells : [cells[first] ?? "", ...cells.toSpliced(first, 1)]);
  return sums.size > 0 ? rows.map(({ line, cells }) => ({ line, cells: inOrder(cells.map(asRange)) })) : undefined;
}

/** The same grid with each result in a row of its own, and its rolls in one cell. */
export const straightened = (rows: Row[]): Row[] =>
  fromSquare(rows) ?? fromSideways(rows) ?? fromDieColumns(rows) ?? fromBounds(rows) ?? fromWeights(rows) ?? rows;

/** Rolls count on from row to row, or have a die over them. Prices and head counts do neither. */
function isRolls(labels: string[], body: Row[], column: number): boolean {
  const [label = "", cells] = [labels[column], columnOf(body, column)];
  const numbers = cells.flatMap((cell) => numberIn(cell) ?? []);
  if (numbers.length <= cells.length / 2) return false;
  const rises = share(numbers, ({ from }, row) => row === 0 || Number(from) > Number(numbers[row - 1]?.from)) > 0.75;
  const hasDie = isRollLabel(label) || !!diceIn(label);
  if (column === 0) return hasDie || rises;
  const headsWords = share(columnOf(body, column + 1), (cell) => !numberIn(cell)) > 0.5;
  // Ranges that begin part of the way up, such as "10-11", are a measure of something.
  const areRanges = numbers.some(({ from, to }) => from !== to) && (hasDie || Number(numbers[0]?.from) < 4);
  if (numbers.length > 1 && counts(numbers) && (headsWords || areRanges)) return true;
  return rises && hasDie && (label !== "" || (headsWords && isRolls(labels, body, 0)));
}

/** Columns that belong together, as a grid of their own whose rolls come first. */
export interface Panel {
  labels: string[];
  rows: Row[];
  rolls: number;
}

/** "1 | Ann | 1 | Fez" is two panels side by side, and "Guild | 1 | holds the wells" is one. */
function columnGroups(labels: string[], body: Row[]): Record<"rolls" | "words", number[]>[] {
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const filled = [...Array(width).keys()].filter((column) => columnOf(body, column).length > 0);
  const kinds = filled.map((column) => (isRolls(labels, body, column) ? "rolls" : "words"));
  const groups: ReturnType<typeof columnGroups> = [];
  for (const [place, column] of filled.entries()) {
    const kind = kinds[place] ?? "words";
    const beginsAgain = kind === kinds[0] && kind !== kinds[place - 1] && new Set(kinds.slice(place)).size > 1;
    if (place === 0 || beginsAgain) groups.push({ rolls: [], words: [] });
    groups.at(-1)?.[kind].push(column);
  }
  return groups;
}

/** Where the numbers do not start again, the halves of a list are put one under the other. */
export function panelsOf(labels: string[], body: Row[]): Panel[] {
  const panels: Panel[] = [];
  const opening = (rows: Row[]) => Number(numberIn(rows[0]?.cells[0])?.from);
  for (const { rolls, words } of columnGroups(labels, body)) {
    const own = (cells: string[]) => [...rolls, ...words].map((column) => cells[column] ?? "");
    const rows = body
      .map(({ line, cells }) => ({ line, cells: own(cells) }))
      .filter(({ cells }) => cells.some(Boolean));
    const last = panels.at(-1);
    if (last && opening(rows) !== opening(last.rows)) last.rows = last.rows.concat(rows);
    else panels.push({ labels: own(labels), rows, rolls: rolls.length });
  }
  return panels;
}
