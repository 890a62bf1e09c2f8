import type { LeftOut } from "../formats/left-out.ts";
import { headsRecords, promisesList, readHeading } from "./headings.ts";
import { share } from "./likeness.ts";

/** A quotation is description. But mail, chats, wikis and note-taking apps put their own marks round an author's lines. */

const unquoted = (line: string) => line.replace(/^> ?/, "");

/** A module that is quoted, as in a reply, is still a module. A saved one may be all quotations below its title. */
function withoutReplyMarks(lines: string[]): string[] {
  const written = lines.filter((line) => line.trim());
  const isReply = share(written, (line) => line.startsWith(">")) > 0.8 && !written.some((line) => line.startsWith("#"));
  return isReply ? lines.map(unquoted) : lines;
}

/** An Obsidian callout is a section, if its caption promises a list or it stands among factions or ready characters. */
function withoutCallouts(lines: string[]): string[] {
  let [isAmongRecords, isOpen] = [false, false];
  return lines.map((line) => {
    if (line.startsWith("#")) isAmongRecords = headsRecords(readHeading(line.slice(0, 200).replace(/^#+/, "")));
    const caption = /^> ?\[!\w{1,20}\][-+]? (.{1,200})$/.exec(line)?.[1]?.replaceAll("**", "");
    isOpen = caption ? isAmongRecords || promisesList(readHeading(caption)) : isOpen && line.startsWith(">");
    if (!isOpen) return line;
    return caption ? `**${caption}**` : unquoted(line);
  });
}

/** "[02.06.2025 16:20] Ann: ", as a messenger copies each message. */
const STAMP = /^\[[\d./, :APM-]{8,30}\] [^:]{1,40}: /;

function withoutStamps(lines: string[], leftOut: LeftOut): string[] {
  const stamps = lines.flatMap((line) => STAMP.exec(line)?.[0] ?? []);
  if (stamps.length < 2) return lines;
  leftOut.add(stamps.join(""));
  return lines.map((line) => line.replace(STAMP, ""));
}

const PAGE_NUMBER = /^\s*(?:page \d+ of|(?:стр\.|страница) \d+ из) \d+\s*$/i;
/** Where an app drops empty lines, people type a sign that shows nothing. */
const FALSE_BLANK = /^[\u2800\u3164 ]+$/;
const WIKI_BOLD = /'''([^']{1,200})'''/g;

export const withoutWrappings = (lines: string[], leftOut: LeftOut): string[] =>
  withoutStamps(withoutCallouts(withoutReplyMarks(lines)), leftOut).map((line) =>
    line.replace(PAGE_NUMBER, "").replace(FALSE_BLANK, "").replace(WIKI_BOLD, "**$1**"),
  );
