import { textToHtml } from "../common/html.ts";
import { deriveId } from "../log/ids.ts";
import { splitEntry } from "./contents.ts";
import { tablesOf } from "./identified.ts";
import type { SettingFlag, SettingModule } from "./model.ts";

/**
 * The documents of a setting, as plain data. The compendium and an import both make theirs here, so they agree.
 * A `digest` of the text that a page or table was made from tells whether a later version changes it.
 */

const element = (tag: string, text: string) => `<${tag}>${textToHtml(text)}</${tag}>`;

const HTML_FORMAT = 1;
const PAGE_SPACING = 100_000;

export const paragraphsToHtml = (text: string) =>
  text
    .split("\n\n")
    .map((paragraph) => paragraph && element("p", paragraph))
    .join("");

const INLINE_ROLL = /\[\[(?:\/\w+ )?([^[\]]{1,200})\]\](?:\{([^{}]{1,200})\})?/g;
const LINK = /@\w{1,30}\[([^[\]]{1,200})\](?:\{([^{}]{1,200})\})?/g;

/** Foundry's inline rolls and links, such as `[[/r 1d4]]` and `@UUID[…]{Goblins}`, as the words that they show. */
export const withoutEnrichers = (text: string): string =>
  [INLINE_ROLL, LINK].reduce(
    (words, mark) => words.replace(mark, (_whole, target: string, label?: string) => label ?? target),
    text,
  );

export function journalData(setting: SettingFlag, module: SettingModule) {
  const page = (_id: string, name: string, content: string, index: number) => ({
    _id,
    name,
    type: "text" as const,
    sort: (index + 1) * PAGE_SPACING,
    text: { format: HTML_FORMAT, content },
    flags: { grani: { origin: { setting: setting.id, key: _id, digest: deriveId(name, content) } } },
  });
  const world = [paragraphsToHtml(module.description)];
  if (module.parameters) world.push(`<p>${element("strong", module.parameters.join(" · "))}</p>`);
  const tablePages = tablesOf(setting.id, module).map(({ id, name, entries }, index) => {
    const rows = entries.map(
      ({ text, range }) => `<tr>${element("td", [...new Set(range)].join("–"))}${element("td", text)}</tr>`,
    );
    return page(id, name, `<table><tbody>${rows.join("")}</tbody></table>`, index + 1);
  });
  return {
    _id: deriveId("setting", setting.id),
    name: module.title,
    pages: [page(deriveId("world", setting.id), module.title, world.join(""), 0), ...tablePages],
    flags: { grani: { setting } },
  };
}

export function rollTableData(settingId: string, module: SettingModule) {
  return tablesOf(settingId, module).map(({ id, name, role, formula, entries, dice }) => ({
    _id: id,
    name: `${module.title}: ${name}`,
    formula,
    replacement: true,
    results: entries.map(({ text, range }, index) => {
      const entry = splitEntry(text);
      return {
        _id: deriveId("result", id, index),
        type: "text" as const,
        name: entry.name,
        description: paragraphsToHtml(entry.description),
        range,
        weight: range[1] - range[0] + 1,
      };
    }),
    flags: {
      grani: {
        origin: {
          setting: settingId,
          key: id,
          role,
          digest: deriveId(module.title, role, JSON.stringify(entries) + (dice ?? "")),
        },
      },
    },
  }));
}
