import { t } from "./i18n.ts";

export const escapeHtml = (text: string): string => Handlebars.escapeExpression(text);

// Foundry makes rolls and links of `[[…]]` and `@Name[…]`, but only within one text node.
const defuse = (html: string) => html.replace(/(?<=\[|@\w+)\[/g, "<span></span>[");

/** Plain text as HTML that reads the same: blank lines part paragraphs, and nothing in it is markup. */
export const paragraphs = (text: string): string =>
  text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => `<p>${defuse(escapeHtml(paragraph.trim())).replaceAll("\n", "<br>")}</p>`)
    .join("");

export function inform(text: string): void {
  ui.notifications.info(escapeHtml(text));
}

/** Tells the user why something was not done. Returns false, for `return refuse(…)`. */
export function refuse(reason: string): false {
  ui.notifications.warn(escapeHtml(reason));
  return false;
}

/** Runs work that nobody awaits, so that a failure is shown and not swallowed. */
export async function reportingErrors(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(error);
    refuse(t("core.failed", { reason: error instanceof Error ? error.message : String(error) }));
  }
}
