import * as v from "valibot";
import { update } from "../../play/actors.ts";
import { commonData } from "../../play/data/common-data.ts";
import { gameOf } from "../../play/game.ts";
import { amGM } from "../../play/people.ts";
import { isPlayedByMe } from "../../play/players.ts";
import { secretBlock } from "../../rules/common/html.ts";
import { ask } from "../../ui/dialogs.ts";
import { draft } from "../../ui/drafts.ts";
import { t } from "../../ui/i18n.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { button, section, text, type Content } from "../../ui/parts.ts";
import { refreshViews } from "../../ui/refresh.ts";
import { unsavedOffer } from "../../ui/unsaved.ts";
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

const parsed = (html: string) => new DOMParser().parseFromString(html, "text/html").body;

/** The editor would show them. */
const hasSecrets = (html: string) => parsed(html).querySelector(".secret") !== null;

/** `base` is the description that the editor began with. */
const typedSchema = v.nullable(v.object({ base: v.string(), html: v.string() }));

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
  /** Whether the draft is what this editor holds or is saving. If not, it was left by an earlier one. */
  private isWriting = false;
  private isSaving = false;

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
    // The editor takes a change in only after the event that made it.
    for (const type of ["input", "keyup", "paste"])
      root.addEventListener(type, () => setTimeout(() => this.keepTyped()));
    return true;
  }

  /** What was typed before a reload or a lost link, and never saved. */
  offerUnsaved(): Content {
    const { value: typed, clear } = this.typed;
    if (!typed || this.isWriting || typed.html === descriptionOf(this.document())) return null;
    return unsavedOffer({
      key: "description",
      heading: t("core.unsaved.left", { label: t("core.sheet.description") }),
      words: [...parsed(typed.html).children].map(({ textContent }) => textContent).join("\n"),
      save: () => this.store(typed.html, typed.base),
      discard: clear,
    });
  }

  private get typed() {
    return draft(`description.${this.document().uuid}`, typedSchema, null);
  }

  private keepTyped(): void {
    const html = this.root?.querySelector('[contenteditable="true"]')?.closest("prose-mirror")?.value;
    if (html === undefined || (html === this.known && !this.isWriting)) return;
    this.isWriting = true;
    this.typed.onChange({ base: this.known ?? descriptionOf(this.document()), html });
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
    const base = this.known;
    if (description === base) {
      if (this.isWriting && !this.isSaving) this.typed.clear();
      // Once the editor has closed, it can show what others wrote meanwhile.
      return void setTimeout(this.redraw);
    }
    [this.known, this.isWriting, this.isSaving] = [description, true, true];
    this.typed.onChange({ base: base ?? descriptionOf(this.document()), html: description });
    let isStored = false;
    try {
      isStored = await this.store(description, base);
    } finally {
      if (!isStored) this.known = null;
      [this.isWriting, this.isSaving] = [false, false];
      refreshViews();
    }
  }

  private async store(mine: string, base: string | null): Promise<boolean> {
    const stored = descriptionOf(this.document());
    const isOvertaken = base !== null && stored !== base && stored !== mine;
    const description = isOvertaken ? await this.reconcile(stored, mine) : mine;
    const marked = hasUnmarkedSecret(this.document()) && { flags: { [SYSTEM]: { secretsMarked: true } } };
    const isStored = await update(this.document(), { system: { description }, ...marked });
    if (isStored && this.typed.value?.html === mine) this.typed.clear();
    return isStored;
  }
}
