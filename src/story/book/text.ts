import type { Block } from "../marks/blocks.ts";
import { BBCODE, MARKDOWN } from "../marks/text-markups.ts";
import { FOUNDRY_HTML, write, type Markup } from "../marks/write.ts";
import { dotted } from "../strings.ts";
import type { Passage } from "./model.ts";

/** A book's passages in a plain markup: for a file, a forum or a journal page. */

export interface TextFormat extends Markup {
  title: (inner: string, isCover: boolean) => string;
}

export const TEXT_FORMATS = {
  markdown: { ...MARKDOWN, title: (inner, isCover) => `${isCover ? "#" : "##"} ${inner}` },
  bbcode: { ...BBCODE, title: (inner) => `[b][u]${inner}[/u][/b]` },
  // The page's name is its title.
  journal: { ...FOUNDRY_HTML, title: () => "" },
} satisfies Record<string, TextFormat>;

export function writePassage(passage: Passage, format: TextFormat, withDice = true): string {
  const line = (text: string) => format.text(text.replace(/\s+/g, " ").trim());
  const paragraph = (text: string, style = (inner: string) => inner) => text && format.paragraph(style(line(text)));
  const list = (items: string[]) => (items.length > 0 ? format.list(items.map(line), null) : "");
  const prose = (blocks: Block[]) => write(blocks, format);
  const pieces = (): string[] => {
    switch (passage.is) {
      case "cover":
        return [format.title(line(passage.title), true), paragraph(passage.progress, format.italic)];
      case "heading":
        return [
          format.title(line(passage.title), false),
          paragraph(passage.over),
          paragraph(passage.under, format.italic),
          paragraph(passage.mark, format.bold),
        ];
      case "prose":
        return [prose(passage.blocks)];
      case "term":
        return [paragraph(passage.name, format.bold), prose(passage.blocks)];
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
  };
  return pieces().filter(Boolean).join(format.gap);
}
