import { update } from "../../play/actors.ts";
import { commonData } from "../../play/data/common-data.ts";
import { gameOf } from "../../play/game.ts";
import { amGM } from "../../play/people.ts";
import { isPlayedByMe } from "../../play/players.ts";
import { secretBlock } from "../../rules/common/html.ts";
import { ask } from "../../ui/dialogs.ts";
import { t } from "../../ui/i18n.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { button, section, text } from "../../ui/parts.ts";
import { flagsOf, type Data } from "../../world/casts.ts";
import { SYSTEM } from "../../world/system-id.ts";

export type Sheeted = Actor.Implementation | Item.Implementation;

function mayReadSecrets(document: Sheeted): boolean {
  const actor = document.documentName === "Actor" ? document : document.parent;
  // Everyone owns a ready character until it has been picked and a GM has logged in.
  if (actor && flagsOf(actor).ready && !amGM() && !isPlayedByMe(actor)) return false;
  return document.isOwner && (!actor || (gameOf(actor).mayReadSecrets?.(actor) ?? true));
}

/** Version 0.2.0 stored the secret of an adventure's figure as its whole description, in no secret block. */
function hasUnmarkedSecret(document: Sheeted): boolean {
  if (document.documentName !== "Actor" || flagsOf(document).secretsMarked) return false;
  return "ready" in flagsOf(document) || (gameOf(document).wasBroughtOn?.(document) ?? false);
}

function descriptionOf(document: Sheeted): string {
  const { description } = commonData(document);
  return hasUnmarkedSecret(document) ? secretBlock(description, document.id) : description;
}

/** The editor would show them. */
const hasSecrets = (html: string) =>
  new DOMParser().parseFromString(html, "text/html").querySelector(".secret") !== null;

/** What `sheets/description.hbs` shows, if anything. */
export async function describe(document: Sheeted, editable: boolean): Promise<Data | null> {
  const value = descriptionOf(document);
  const secrets = mayReadSecrets(document);
  const options = { secrets, relativeTo: document };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options);

  const data = {
    label: t("core.sheet.description"),
    placeholder: t("core.sheet.descriptionEmpty"),
    value,
    enriched,
    editable: editable && (secrets || !hasSecrets(value)),
    uuid: document.uuid,
  };
  return editable || value ? data : null;
}

/** A document's description in Foundry's rich-text editor, which is left alone while it is open. */
export class Description {
  private shown = "";
  /** The text that the editor began with or last sent. Sending it again could undo another's edit. */
  private known: string | null = null;

  private root: HTMLElement | null = null;

  constructor(
    private readonly document: () => Sheeted,
    private readonly redraw: () => unknown,
  ) {}

  /** Whether a freshly drawn part should take the place of the one shown. If so, it is looked after from now on. */
  adopt(root: HTMLElement): boolean {
    if (root.outerHTML === this.shown || this.root?.querySelector('[contenteditable="true"]')) return false;
    [this.root, this.shown, this.known] = [root, root.outerHTML, descriptionOf(this.document())];
    const fromEditor = (event: Event) => {
      const editor = root.querySelector("prose-mirror");
      if (!editor || event.target !== editor) return;
      if (event.type === "change") event.stopPropagation();
      void reportingErrors(() => this.save(editor.value));
    };
    // Foundry documents `save`, but not that it bubbles; `change` may also come when the sheet closes on unsaved text.
    root.addEventListener("save", fromEditor, { capture: true });
    root.addEventListener("change", fromEditor);
    return true;
  }

  /** Someone else has saved the description since this editor was opened. Dismissing the question keeps both. */
  private async reconcile(theirs: string, mine: string): Promise<string> {
    const offer = (key: "both" | "mine" | "theirs", html: string, answer: (html: string) => unknown) =>
      button({ key, label: t(`core.sheet.overtaken.${key}`), style: "wide", run: () => answer(html) });
    const chosen = await ask<string>({
      id: "description",
      title: t("core.sheet.description"),
      about: this.document(),
      present: (answer) =>
        section(
          text(t("core.sheet.overtaken.question")),
          offer("both", theirs + mine, answer),
          offer("mine", mine, answer),
          offer("theirs", theirs, answer),
        ),
    });
    return chosen ?? theirs + mine;
  }

  private async save(description: string): Promise<void> {
    // Once the editor has closed, it can show what others wrote meanwhile.
    if (description === this.known) return void setTimeout(this.redraw);
    const stored = descriptionOf(this.document());
    const isOvertaken = this.known !== null && stored !== this.known && stored !== description;
    this.known = description;
    if (isOvertaken) description = await this.reconcile(stored, description);
    const marked = hasUnmarkedSecret(this.document()) && { flags: { [SYSTEM]: { secretsMarked: true } } };
    let isStored = false;
    try {
      isStored = await update(this.document(), { system: { description }, ...marked });
    } finally {
      if (!isStored) this.known = null;
    }
  }
}
