import { myCharacters, currentGame } from "./game.ts";
import { t } from "./i18n.ts";
import { rollFor } from "./macros.ts";
import { refuse, reportingErrors } from "./notify.ts";

/** `@Roll[check cunning]{Sneak past}` in a journal is a button that rolls for whoever presses it. */

const PATTERN = /@Roll\[(\w{1,20})(?: ([^\]\n]{1,100}))?\](?:\{([^}\n]{1,200})\})?/g;

async function enricher([, roll = "", argument = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "grani-roll-link",
    textContent: label ?? (argument || roll),
  });
  Object.assign(button.dataset, { roll, argument });
  return button;
}

function onClick({ target }: MouseEvent): void {
  const link = target instanceof Element && target.closest<HTMLElement>(".grani-roll-link");
  if (!link) return;
  const [actor] = myCharacters(currentGame().id);
  void reportingErrors(() =>
    actor ? rollFor(actor, link.dataset.roll, link.dataset.argument) : refuse(t("core.macro.noCharacter")),
  );
}

export function registerRollLinks(): void {
  CONFIG.TextEditor.enrichers.push({ pattern: PATTERN, enricher });
  document.addEventListener("click", onClick);
}
