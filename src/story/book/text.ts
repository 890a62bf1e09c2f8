import { isWebAddress, type Block } from "../marks/blocks.ts";
import { BBCODE, MARKDOWN } from "../marks/text-markups.ts";
import { FOUNDRY_HTML, write, type Markup } from "../marks/write.ts";
import { dotted } from "../strings.ts";
import { entryOf, type Passage, type Section } from "./model.ts";

/** A book's sections in a plain markup: for a file, a forum or a journal page. */

interface TextFormat extends Markup {
  title: (inner: string, isCover: boolean) => string;
}

/** Text holds no picture, and outside Foundry the world's files cannot be reached. */
const withCaptions = (markup: Markup): Markup => ({
  ...markup,
  picture: (picture) =>
    isWebAddress(picture.src)
      ? markup.picture(picture)
      : picture.caption && markup.italic(markup.text(picture.caption)),
});

export const TEXT_FORMATS = {
  markdown: { ...withCaptions(MARKDOWN), title: (inner, isCover) => `${isCover ? "#" : "##"} ${inner}` },
  bbcode: { ...withCaptions(BBCODE), title: (inner) => `[b][u]${inner}[/u][/b]` },
  // The page's name is its title.
  journal: { ...FOUNDRY_HTML, title: () => "" },
} satisfies Record<string, TextFormat>;

/** The heading and then each passage, which a forum post should not cut. */
export function sectionAsText(section: Section, format: TextFormat, withDice = true): string[] {
  const line = (text: string) => format.text(text.replace(/[^\S\u00A0]+/g, " ").trim());
  const paragraph = (text = "", style = (inner: string) => inner) => text && format.paragraph(style(line(text)));
  const list = (items: string[]) => (items.length > 0 ? format.list(items.map(line), null) : "");
  const prose = (blocks: Block[]) => write(blocks, format);

  function piecesOf(passage: Passage): string[] {
    switch (passage.is) {
      case "prose":
        return [paragraph(passage.speaker, format.bold), prose(passage.blocks)];
      case "line":
        return [paragraph(passage.text)];
      case "contents":
        return [format.paragraph(format.text(passage.entries.map(entryOf).join("\n")))];
      case "term":
        return [paragraph(passage.name, format.bold), prose(passage.blocks)];
      case "role":
        return [paragraph(passage.name, format.bold), paragraph(passage.about), paragraph(passage.fate, format.italic)];
      case "speech": {
        const faces = passage.dice?.faces.map(({ face, hit }) => `${face ?? "?"}${hit ? "✓" : ""}`).join(" ");
        const dice = withDice ? dotted(faces, passage.mechanics) : "";
        const told = [prose(passage.blocks), paragraph(passage.intent, format.italic), list(dice ? [dice] : [])];
        return told.some(Boolean) ? [paragraph(passage.name, format.bold), ...told] : [];
      }
      case "event":
        return [paragraph(passage.text, format.italic), list(withDice ? passage.details : [])];
      case "occasion":
        return [paragraph(passage.title, format.bold), paragraph(passage.subtitle, format.italic), list(passage.deeds)];
      case "answer":
        return [paragraph(passage.text, format.italic)];
    }
  }

  const { kind, over, title, under, mark, passages } = section;
  const heading = [
    title && format.title(line(title), kind === "cover"),
    kind === "colophon" ? format.break : "",
    paragraph(over),
    paragraph(under, format.italic),
    paragraph(mark, format.bold),
  ];
  return [heading, ...passages.map(piecesOf)].map((pieces) => pieces.filter(Boolean).join(format.gap)).filter(Boolean);
}
