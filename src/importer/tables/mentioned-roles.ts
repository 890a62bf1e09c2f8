import { detailCount, isDetailLabel } from "../../rules/setting/factions.ts";
import { usedAs } from "../../rules/setting/uses.ts";
import { isHeadingLike, isKnown, readHeading } from "../text/headings.ts";
import { plainText } from "../text/inline.ts";
import { asHeading, LEVEL, type Line } from "../text/lines.ts";
import { mentionIn, namesPeople } from "../text/mentions.ts";
import { withUsualLabels } from "./labels.ts";

/** Gives a role to each heading, and each line that leads in to a list, whose words mention one. */

const leadsIn = (line: Line | undefined): line is Line =>
  !!line && !line.marker && !line.quoted && /[:?]\**$/.test(line.text);

/** "Step 2: Choose a concept". */
const standsOverList = ({ marker, quoted, afterGap, text }: Line) =>
  !marker &&
  !quoted &&
  afterGap &&
  isHeadingLike(text.replace(/^\p{L}+ (?:\d+[.:]|\p{L}+:) /u, "")) &&
  !/[|\t]/.test(text);

const hasDetail = ({ text, marker }: Line) =>
  text.length < 2000 &&
  (detailCount(withUsualLabels(marker?.text ?? text)) > 0 ||
    text.split(/[|\t]/).some((cell) => isDetailLabel(plainText(cell))));

function roleOfLine(line: Line, below: Line[]): ReturnType<typeof mentionIn> {
  const { name } = line.heading ?? readHeading(line.text);
  if (namesPeople(name) && !mentionIn(name)) {
    const isGuess = !below.some(hasDetail);
    const areDescribed = below.slice(0, 4).filter(({ text }) => text.length > 60).length > 1;
    return !isGuess || areDescribed ? { ...usedAs("characters"), isGuess } : undefined;
  }
  const [next] = below;
  return mentionIn(name) ?? (line.heading && leadsIn(next) && !next.heading ? mentionIn(next.text) : undefined);
}

export function withMentionedRoles(lines: Line[]): Line[] {
  let above: Line | undefined;
  return lines.map((line, place) => {
    const { heading, text } = line;
    // Straight under a heading, a line only introduces that heading's list.
    const mayHead = heading ?? ((leadsIn(line) || standsOverList(line)) && !(place > 1 && above?.heading));
    const isTitle = place === 0 && !leadsIn(line);
    const isSettled =
      line.isSaved ?? heading?.isTagged ?? (isKnown(heading) || text.length > 120 || text.includes("]("));
    const below = lines.slice(place + 1, place + 7);
    const role = mayHead && !isTitle && !isSettled && below.length > 0 && roleOfLine(line, below);
    const own = role && (heading ?? asHeading(line, LEVEL.plain).heading);
    above = own ? { ...line, heading: { ...own, ...role } } : line;
    return above;
  });
}
