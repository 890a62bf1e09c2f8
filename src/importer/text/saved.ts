import { isMarkedUp, type Line } from "./lines.ts";

/**
 * A setting is saved as paragraphs of one line, then close numbered lists under "##". Lines in that form keep the
 * meaning that they had when they were saved, so no guess is made about them.
 */
export function withSavedMarked(lines: Line[]): Line[] {
  const tops = lines.flatMap((line, place) => (isMarkedUp(line) ? place : []));
  const isEntry = ({ marker, text, afterGap }: Line, place: number) =>
    marker?.style === "." && !text.includes("**") && (place === 0 || !afterGap);
  const saved = new Set(
    tops.filter((top, place) => {
      const body = lines.slice(top + 1, tops[place + 1]);
      return lines[top]?.heading?.level === 2 && body.length > 0 && body.every(isEntry);
    }),
  );
  const first = lines.findIndex(({ heading }) => heading?.level === 2);
  let isSaved = saved.has(first);
  return lines.map((line, place) => {
    const { heading } = line;
    if (place >= first && isMarkedUp(line)) isSaved = saved.has(place);
    const isInForm = place >= first || (line.afterGap && lines[place + 1]?.afterGap);
    return isSaved && isInForm ? { ...line, isSaved, ...(heading && { heading: { ...heading, isSaved } }) } : line;
  });
}
