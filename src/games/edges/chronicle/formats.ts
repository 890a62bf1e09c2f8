/** A scene as text in three markups. In each, whatever a player typed comes out as the text they typed. */

export interface Story {
  title: string;
  question: string;
  passages: { heading: string; narration: string; facts: string[] }[];
}

interface Markup {
  escape: (line: string) => string;
  lineBreak: string;
  title: (text: string) => string;
  paragraph: (text: string) => string;
  bold: (text: string) => string;
  italic: (text: string) => string;
  list: (items: string[]) => string;
}

/** Invisible, and enough to stop a parser from seeing a tag. */
const JOINER = "\u2060";
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const tag = (name: string) => (text: string) => `<${name}>${text}</${name}>`;

export const markups = {
  markdown: {
    escape: (line) => line.replace(/[\\`*_[\]<>#|~&$]|^[-+=]|(?<=^\d+)[.)]/g, "\\$&"),
    lineBreak: "  \n",
    title: (text) => `## ${text}`,
    paragraph: (text) => text,
    bold: (text) => `**${text}**`,
    italic: (text) => `*${text}*`,
    list: (items) => items.map((item) => `- ${item}`).join("\n"),
  },
  bbcode: {
    // Forums agree on no tag that turns tags off.
    escape: (line) => line.replaceAll("[", `[${JOINER}`),
    lineBreak: "\n",
    title: (text) => `[b][u]${text}[/u][/b]`,
    paragraph: (text) => text,
    bold: (text) => `[b]${text}[/b]`,
    italic: (text) => `[i]${text}[/i]`,
    list: (items) => `[list]\n${items.map((item) => `[*]${item}\n`).join("")}[/list]`,
  },
  html: {
    // A journal page would make a roll of [[1d6]] and a link of @UUID[…].
    escape: (line) =>
      line.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign).replace(/\[(?=\[)|@(?=\w+\[)/g, `$&${JOINER}`),
    lineBreak: "<br>",
    // The page's name is its title.
    title: () => "",
    paragraph: tag("p"),
    bold: tag("strong"),
    italic: tag("em"),
    list: (items) => tag("ul")(items.map(tag("li")).join("")),
  },
} satisfies Record<string, Markup>;

export function write({ title, question, passages }: Story, markup: Markup): string {
  const inline = (text: string) => markup.escape(text.replace(/\s+/g, " ").trim());
  const prose = (text: string) =>
    text
      .split(/\n\s*\n/)
      .filter((paragraph) => paragraph.trim())
      .map((paragraph) => markup.paragraph(paragraph.trim().split("\n").map(inline).join(markup.lineBreak)));
  return [
    markup.title(inline(title)),
    question.trim() && markup.paragraph(markup.italic(inline(question))),
    ...passages.flatMap(({ heading, narration, facts }) => [
      markup.paragraph(markup.bold(inline(heading))),
      ...prose(narration),
      facts.length > 0 ? markup.list(facts.map(inline)) : "",
    ]),
  ]
    .filter(Boolean)
    .join("\n\n");
}
