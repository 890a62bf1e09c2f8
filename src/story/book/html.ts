import { escape } from "html-escaper";
import { COLOURS, type Emblem, type Look } from "../../rules/common/look.ts";
import { HTML, write } from "../marks/write.ts";
import type { Thrown } from "../model.ts";
import type { Passage } from "./model.ts";

/** A book as one page that needs nothing else: no script, no font and no picture is fetched. */

export interface Binding {
  language: string;
  title: string;
  css: string;
  diceLabel: string;
  showsDice: boolean;
  /** The inside of each emblem's SVG file. */
  pictures: ReadonlyMap<Emblem, string>;
  credit: string;
}

const element = (name: string, style: string, inner: string) => inner && `<${name} class="${style}">${inner}</${name}>`;
const line = (style: string, text: string, name = "p") => element(name, style, escape(text));
const glyph = (emblem: Emblem) => `<svg viewBox="0 0 512 512" aria-hidden="true"><use href="#${emblem}"/></svg>`;
const disc = ({ emblem, colour }: Look) =>
  `<span class="disc" style="background:${COLOURS[colour]}">${glyph(emblem)}</span>`;
const thrown = ({ sides, faces }: Thrown) =>
  faces.map(({ face, hit }) => `${line(`die d${sides}`, String(face ?? "?"), hit ? "strong" : "span")} `).join("");

export function writeHtml(passage: Passage): string {
  switch (passage.is) {
    case "cover":
      return element(
        "header",
        "cover",
        glyph(passage.emblem) + line("title", passage.title, "h1") + line("over", passage.progress),
      );
    case "heading": {
      const { over, title, under, mark } = passage;
      return element(
        "header",
        "chapter",
        line("over", over) + line("title", title, "h2") + line("under", under) + line("mark", mark),
      );
    }
    case "prose":
      return element("div", "prose", write(passage.blocks, HTML));
    case "term": {
      const { portrait, name, blocks } = passage;
      return element(
        "div",
        portrait ? "speech" : "term",
        (portrait ? disc(portrait) : "") + line("who", name) + write(blocks, HTML),
      );
    }
    case "speech": {
      const { portrait, name, player, blocks, intent, dice, mechanics } = passage;
      const who = element("p", "who", `${escape(name)} ${line("player", player === name ? "" : player, "span")}`);
      const told = write(blocks, HTML) + line("intent", intent);
      const roll = element("p", "roll dice", (dice ? thrown(dice) : "") + escape(mechanics));
      return element("div", told ? "speech" : "speech dice", disc(portrait) + who + told + roll);
    }
    case "event":
      return element(
        "div",
        "event",
        line("what", passage.text) + passage.details.map((detail) => line("roll dice", detail)).join(""),
      );
    case "occasion": {
      const { emblem, title, subtitle, deeds } = passage;
      const done = deeds.map((deed) => line("deed", deed)).join("");
      return element("div", "occasion", glyph(emblem) + line("title", title, "h3") + line("under", subtitle) + done);
    }
    case "answer":
      return line("answer", passage.text);
  }
}

export function emblemIn(passage: Passage): Emblem | undefined {
  if ("emblem" in passage) return passage.emblem;
  return "portrait" in passage ? passage.portrait?.emblem : undefined;
}

/** What stands before the passages, and after them. */
export function covers({ language, title, css, diceLabel, showsDice, pictures, credit }: Binding): [string, string] {
  const symbols = [...pictures].map(([id, picture]) => `<g id="${id}">${picture}</g>`).join("");
  return [
    `<!doctype html><html lang="${language}"><head><meta charset="utf-8">` +
      `<meta name="viewport" content="width=device-width, initial-scale=1">` +
      `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">` +
      `<title>${escape(title)}</title><style>${css}</style></head><body>` +
      `<svg class="pictures" aria-hidden="true"><defs>${symbols}</defs></svg>` +
      `<input type="checkbox" id="dice"${showsDice ? " checked" : ""}><label for="dice">${escape(diceLabel)}</label><main>`,
    `</main>${line("credit", credit, "footer")}</body></html>`,
  ];
}
