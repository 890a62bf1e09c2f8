import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { markups, write, type Story } from "../../../src/games/edges/chronicle/formats.ts";

const story = (text: string): Story => ({
  title: text,
  question: text,
  passages: [{ heading: text, narration: `${text}\n${text}\n\n${text}`, facts: [text] }],
});

const PIECES =
  "* ** _ ` ``` # > - + = --- 1. 2) [b] [/list] [url=x] ![a](b) <i> &amp; \\ | ~~ [[1d6]] @UUID[x] «Ёж» a".split(" ");
const markedUp = fc
  .array(fc.constantFrom(...PIECES, " ", "    "), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(""))
  .filter((text) => text.trim() !== "");
const squeezed = (text: string) => text.replace(/\s+/g, " ").trim();

test("in Markdown a player's text renders as itself", () => {
  const parser = new MarkdownIt({ html: true });
  const render = (text: string) => parser.render(write(story(text), markups.markdown));
  const property = fc.property(markedUp, (text) => {
    expect(render(text)).toBe(render("TEXT").replaceAll("TEXT", () => parser.utils.escapeHtml(squeezed(text))));
  });
  fc.assert(property, { numRuns: 500 });
});

test("in BBCode and in the journal a player's text adds no tag, roll or link", () => {
  const tags = (output: string) => output.match(/\[[/*a-z][^\]]*\]/g);
  const elements = (output: string) => output.match(/<[^>]*>|\[\[|@\w+\[/g);
  const property = fc.property(markedUp, (text) => {
    const forum = write(story(text), markups.bbcode);
    expect(tags(forum)).toEqual(tags(write(story("a"), markups.bbcode)));
    expect(forum.replaceAll("\u2060", "")).toContain(`[b]${squeezed(text)}[/b]`);
    expect(elements(write(story(text), markups.html))).toEqual(elements(write(story("a"), markups.html)));
  });
  fc.assert(property, { numRuns: 500 });
});
