import * as v from "valibot";
import { world } from "../world/world.ts";
import { draft, type Draft } from "./drafts.ts";
import { t } from "./i18n.ts";
import { refuse } from "./notify.ts";
import { cluster, notice, part, smallButton, text, type Content, type Input } from "./parts.ts";
import { render, type Rendered } from "./render.ts";

/** `base` is what the field held when the typing began. */
const typedSchema = v.object({ key: v.string(), label: v.string(), base: v.string(), text: v.string() });
type Typed = v.InferOutput<typeof typedSchema>;

interface Offer {
  key: string;
  heading: string;
  words: string;
  /** Left out while there is nowhere to save them. */
  save?: () => unknown;
  discard: () => unknown;
}

/** Words that were never saved, at the foot of their view until their writer saves or discards them. */
export const unsavedOffer = ({ key, heading, words, save, discard }: Offer): Content =>
  part("parts/group", {
    style: "unsaved",
    children: [
      notice(heading, "warning"),
      text(words),
      cluster(
        save && smallButton(`unsaved-save-${key}`, t("core.unsaved.save"), save),
        smallButton(`unsaved-discard-${key}`, t("core.unsaved.discard"), discard),
      ),
    ],
  });

const isSame = (a: string, b: string) => a.trim() === b.trim();

/**
 * What is typed into one view's fields that save on leaving. It is a draft until it is stored, so it outlasts a reload
 * and a lost link, and it is never written unasked over an edit that someone made meanwhile.
 */
export class Unsaved {
  private readonly kept: Draft<Typed[]>;
  /** The fields being typed in or saved on this page, with what they held at first and what has been sent since. */
  private readonly active = new Map<string, { base: string; sent: string[] }>();
  /** The text on its way to the server, by field. Enter and leaving the field both ask to save it. */
  private readonly saving = new Map<string, string>();
  private inputs: Rendered["inputs"] = new Map();

  /** `view` is the same each time that the view is opened. */
  constructor(view: string) {
    this.kept = draft(`unsaved.${view}`, v.array(typedSchema), []);
  }

  /** Adds to a drawing of the view an offer for each text that was left unsaved. */
  withOffers(drawn: Rendered): Rendered {
    this.inputs = drawn.inputs;
    const idle = () => this.kept.value.filter((typed) => !this.isActive(typed));
    for (const typed of idle()) if (this.isStored(typed)) this.keep(this.others(typed));
    const left = idle();
    if (left.length === 0) return drawn;
    const offers = render(left.map((typed, place) => this.offer(typed, place)));
    return { ...drawn, html: drawn.html + offers.html, controls: new Map([...drawn.controls, ...offers.controls]) };
  }

  /** What fields show in place of their stored values, by key. */
  texts(): Map<string, string> {
    const shown = this.kept.value.filter(({ key, base }) => base === this.baseOf(key));
    return new Map(shown.map((typed) => [typed.key, typed.text]));
  }

  activeKeys(): string[] {
    return [...this.active.keys()];
  }

  /** Call it with each keystroke. */
  type(key: string, words: string): void {
    const [input, base] = [this.inputs.get(key), this.baseOf(key)];
    if (!input || base === undefined) return;
    const sent = this.active.get(key)?.sent ?? [];
    this.active.set(key, { base, sent });
    // A browser reports no change on leaving a field that has been typed back to what it was.
    if (words === base && sent.length === 0) this.forget({ key, base });
    else this.keep([...this.others({ key, base }), { key, label: input.label, base, text: words }]);
  }

  /** Why leaving the field will not save it. */
  whyNotSave(key: string): string | null {
    const typed = this.activeIn(key);
    if (!typed) return null;
    if (this.isOvertaken(typed)) return t("core.unsaved.overtaken", { label: typed.label });
    return this.inputs.get(key)?.problem?.(typed.text) ?? null;
  }

  /** Call it on leaving the field. */
  async save(key: string): Promise<void> {
    const [typed, input, sent] = [this.activeIn(key), this.fieldAt(key), this.active.get(key)?.sent ?? []];
    if (typed && typed.text === this.saving.get(key)) return;
    const problem = this.whyNotSave(key);
    if (problem) refuse(problem);
    if (!typed || !input || this.isOvertaken(typed)) return void this.active.delete(key);
    if (problem) return this.forget(typed);

    sent.push(typed.text);
    this.saving.set(key, typed.text);
    const isLatest = () => this.activeIn(key)?.text === typed.text;
    try {
      await input.commit(typed.text);
      if (isLatest() && !world.isConnectionLost()) this.forget(typed);
    } finally {
      if (this.saving.get(key) === typed.text) this.saving.delete(key);
      if (isLatest()) this.active.delete(key);
    }
  }

  private offer(typed: Typed, place: number): Content {
    const { key, label } = typed;
    const save = () => {
      // The writer has now seen what the field holds.
      this.forget(typed);
      this.type(key, typed.text);
      return this.save(key);
    };
    return unsavedOffer({
      key: `${key}-${place}`,
      heading: t(this.isOvertaken(typed) ? "core.unsaved.overtaken" : "core.unsaved.left", { label }),
      words: typed.text,
      save: this.fieldAt(key) && save,
      discard: () => this.keep(this.others(typed)),
    });
  }

  private fieldAt(key: string): Input | undefined {
    const input = this.inputs.get(key);
    return input?.readOnly ? undefined : input;
  }

  private valueAt(key: string): string | undefined {
    const input = this.fieldAt(key);
    return input && String(input.value);
  }

  private baseOf(key: string): string | undefined {
    return this.active.get(key)?.base ?? this.valueAt(key);
  }

  private activeIn(key: string): Typed | undefined {
    return this.kept.value.find((typed) => typed.key === key && typed.base === this.active.get(key)?.base);
  }

  /** Saving a field may take it off the screen before the save is over. */
  private isActive({ key, base }: Typed): boolean {
    return this.active.get(key)?.base === base && (this.saving.has(key) || this.fieldAt(key) !== undefined);
  }

  /** Its write reached the server, though the answer never came back. */
  private isStored({ key, text: words }: Typed): boolean {
    return this.valueAt(key)?.trim() === words.trim();
  }

  /** Whether the field holds something that this writer neither began with nor wrote. */
  private isOvertaken({ key, base, text: words }: Typed): boolean {
    const value = this.valueAt(key);
    const known = [base, words, ...(this.active.get(key)?.sent ?? [])];
    return value !== undefined && !known.some((each) => isSame(each, value));
  }

  private others({ key, base }: Pick<Typed, "key" | "base">): Typed[] {
    return this.kept.value.filter((typed) => typed.key !== key || typed.base !== base);
  }

  private forget(typed: Pick<Typed, "key" | "base">): void {
    this.active.delete(typed.key);
    this.keep(this.others(typed));
  }

  private keep(list: Typed[]): void {
    if (list.length > 0) this.kept.onChange(list);
    else this.kept.clear();
  }
}
