import { hasChatCommand, hasWhisper } from "../rules/common/chat-command.ts";
import { parseJson } from "../rules/log/entry.ts";
import { emit } from "../world/events.ts";
import { confirm } from "./dialogs.ts";
import { whyTooLong } from "./fields.ts";
import { t } from "./i18n.ts";
import { refuse, reportingErrors } from "./notify.ts";
import { paint } from "./palette.ts";
import { labelOf, notice, section, type Content, type Control } from "./parts.ts";
import { isElement, keyOf, patch } from "./patch.ts";
import {
  areViewsHeld,
  awaitPause,
  catchUpWithDrafts,
  notingDrafts,
  refreshViews,
  track,
  untrack,
  type Need,
} from "./refresh.ts";
import { render, type Rendered } from "./render.ts";
import { Unsaved } from "./unsaved.ts";

const controlAt = (event: Event) => event.composedPath().filter(isElement).find(keyOf);
const isTextField = (field?: HTMLInputElement) => field?.type === "text" || field?.type === "textarea";

/** Keeps an element showing what `present` returns, changing only what differs. */
export class View {
  private shown: Rendered = { html: "", controls: new Map(), inputs: new Map() };
  private readonly unsaved: Unsaved;
  /** Text that no redraw may touch: the keystroke being handled, and whatever is too long to be taken. */
  private readonly held = new Map<string, string>();
  private readonly running = new Set<string>();
  private stale = true;
  /** Leaving a field has just refused its value, so the click that left it must not act on the old one. */
  private hasRefused = false;
  private lastTypedIn = "";
  readonly drafts = new Set<string>();
  /** Called after each drawing that changed something. */
  onDrawn?: () => void;
  /** May keep the press of a button for later, and gives whether it did. */
  putOff?: (control: Control) => boolean;

  /** What is left unsaved in it is kept under `name`, which must be the same each time that it is opened. */
  constructor(
    name: string,
    readonly root: HTMLElement,
    private readonly present: () => Content,
    readonly need: () => Need = () => "now",
  ) {
    this.unsaved = new Unsaved(name);
    root.classList.add("grani");
    root.addEventListener("click", (event) => this.onClick(event));
    root.addEventListener("pointerdown", () => (this.hasRefused = false));
    // Foundry suppresses the browser's menu everywhere, and a writer needs its spelling suggestions.
    root.addEventListener("contextmenu", (event) => isTextField(controlAt(event)) && event.stopPropagation());
    root.addEventListener("input", (event) => this.onInput(event));
    root.addEventListener("change", (event) => this.onChange(event));
    root.addEventListener("keydown", (event) => this.onKeyDown(event));
    root.addEventListener("paste", (event) => {
      const field = controlAt(event);
      if (field) this.shown.inputs.get(keyOf(field))?.onPaste?.(event, field);
    });
    root.addEventListener("dragstart", (event) => {
      const drag = this.shown.controls.get(keyOf(controlAt(event)))?.drag;
      if (drag) event.dataTransfer?.setData("text/plain", JSON.stringify(drag));
    });
    root.addEventListener("drop", (event) => this.onDrop(event));
    track(this);
    this.refresh();
  }

  /** Draws anew even if nothing has changed, as a render by Foundry does. `onDrawn` is not called. */
  reset(): void {
    this.stale = true;
    if (areViewsHeld()) refreshViews();
    else this.refresh({ quietly: true });
  }

  refresh({ quietly = false } = {}): void {
    const next = notingDrafts(this.drafts, () => this.draw());
    paint(this.root);
    const isSame = !this.stale && this.shown.html === next.html;
    [this.shown, this.stale] = [next, false];
    if (isSame) return;
    patch(this.root, next.html, new Map([...this.unsaved.texts(), ...this.held]));
    if (!quietly) this.onDrawn?.();
    emit("drawn", this.root);
  }

  /** Whether something typed in it is too long for a draft, and would not outlive a reload. */
  get holdsUnkeptText(): boolean {
    return this.held.size > 0;
  }

  /** Saves whatever is still being typed, and stops following changes. */
  async close(): Promise<void> {
    untrack(this);
    await this.commitTyped();
  }

  private draw(): Rendered {
    try {
      return this.unsaved.withOffers(render(this.present()));
    } catch (error) {
      // One broken view must not stop the rest from being drawn.
      console.error(error);
      return render(section(notice(t("core.failed", { reason: String(error) }), "warning")));
    }
  }

  private onClick(event: MouseEvent): void {
    const target = controlAt(event);
    const key = keyOf(target);
    // A box is ticked before its change is told, and a redraw now would untick it.
    if (target?.type !== "checkbox") catchUpWithDrafts();
    const control = this.shown.controls.get(key);
    const isStopped = this.hasRefused && key !== "cancel";
    this.hasRefused = false;
    if (!control || isStopped) return;
    // The rest of a double click would land on whichever button has taken this one's place.
    if (event.detail > 1 && !control.repeatable && control.pressed === undefined) return;
    if (control.disabled) refuse(control.disabled);
    // A button that has taken on a new label offers the next step, which need not wait for the last one's card.
    else void this.run(control, target, `${control.key} ${labelOf(control)}`);
  }

  /** Why some text that was typed cannot be saved for its length, if so. */
  private overlong(): string | undefined {
    const reasons = [...this.held].map(([key, raw]) => {
      const input = this.shown.inputs.get(key);
      return input && whyTooLong(input, raw);
    });
    return reasons.find(Boolean) ?? undefined;
  }

  /** Looks in the drafts that a control may send: its composer's, the whole view's for a main button, or else its neighbours'. */
  private chatCommandBeside(control: HTMLElement): string | undefined {
    const isMain = control.matches(".grani-button--primary");
    const form = control.closest(".grani-composer") ?? (isMain ? this.root : control.parentElement);
    return [...(form?.querySelectorAll<HTMLInputElement>("input, textarea") ?? [])].find((field) => {
      const input = this.shown.inputs.get(keyOf(field));
      return input?.live && !input.allowsChatCommands && hasChatCommand(field.value);
    })?.value;
  }

  /** Lets a control act unless it would send a text that is too long, a whisper, or a command that its writer takes back. */
  private guarded(control: Control, element: HTMLElement): unknown {
    const run = () => this.putOff?.(control) || control.run(element);
    const isHarmless = keyOf(element) === "cancel" || control.sendsNothingToAll || control.pressed !== undefined;
    if (isHarmless) return run();
    const [overlong, command] = [this.overlong(), this.chatCommandBeside(element)];
    if (overlong) return refuse(overlong);
    if (!command) return run();
    if (hasWhisper(command)) return refuse(t("core.log.chatCommand"));
    const action = t("core.field.sendAnyway");
    return confirm(action, t("core.field.command"), action).then((isAgreed) => isAgreed && run());
  }

  /** Only one runs at a time under one `name`. */
  private async run(control: Control, element?: HTMLElement, name = control.key): Promise<void> {
    if (this.running.has(name) && !control.repeatable) return;
    this.running.add(name);
    await reportingErrors(() => (element ? this.guarded(control, element) : control.run()));
    this.running.delete(name);
    refreshViews();
  }

  private onDrop(event: DragEvent): void {
    const key =
      event
        .composedPath()
        .filter(isElement)
        .find(({ dataset }) => dataset.receiver)?.dataset.receiver ?? "";
    const receive = this.shown.controls.get(key)?.receive;
    if (receive) void this.run({ key, run: () => receive(parseJson(event.dataTransfer?.getData("text/plain"))) });
  }

  private onInput(event: Event): void {
    const field = controlAt(event);
    if (!field || !isTextField(field)) return;
    const [key, { value }] = [keyOf(field), field];
    const wasOverlong = this.overlong();
    this.held.set(key, value);
    if (key !== this.lastTypedIn) catchUpWithDrafts();
    this.lastTypedIn = key;
    const input = this.shown.inputs.get(key);
    const tooLong = input && whyTooLong(input, value);
    if (tooLong && !wasOverlong) refuse(tooLong);
    else if (!tooLong) this.held.delete(key);
    awaitPause();
    if (!input?.live) return this.unsaved.type(key, value);
    if (tooLong) return;
    input.commit(value);
    // A button that waits for some words, or for none, should not wait for a pause too.
    if (value.length <= 1) catchUpWithDrafts();
  }

  private onChange(event: Event): void {
    const field = controlAt(event);
    const input = this.shown.inputs.get(keyOf(field));
    if (!field || !input) return;
    // Each field saves itself: a whole form sent at once would overwrite what others have just changed.
    event.stopPropagation();
    if (isTextField(field)) return void this.commitTyped();
    const raw = field.type === "checkbox" ? String(field.checked) : field.value;
    catchUpWithDrafts();
    if ("checked" in field) field.checked = raw === "true";
    void this.run({ key: `${input.key}=${raw}`, run: () => this.commit(() => input.commit(raw)) });
  }

  private onKeyDown(event: KeyboardEvent): void {
    const field = controlAt(event);
    // Foundry binds Space and Tab for the canvas, and would swallow them on a button.
    if (event.key === "Tab" || (event.key === " " && field)) event.stopPropagation();
    this.hasRefused = false;
    if (field) this.shown.inputs.get(keyOf(field))?.onKeyDown?.(event, field);
    if (event.key !== "Enter" || event.isComposing || field?.type !== "text") return;
    event.preventDefault();
    void this.commitTyped().then(() => {
      catchUpWithDrafts();
      const run = this.hasRefused ? undefined : this.shown.inputs.get(keyOf(field))?.onEnter;
      return run && this.run({ key: keyOf(field), run }, field);
    });
  }

  private async commitTyped(): Promise<void> {
    const tooLong = this.overlong();
    if (tooLong) refuse(tooLong);
    const keys = this.unsaved.activeKeys().filter((key) => !this.held.has(key));
    if (keys.some((key) => this.unsaved.whyNotSave(key))) this.hasRefused = true;
    await Promise.all(keys.map((key) => this.commit(() => this.unsaved.save(key))));
  }

  private async commit(save: () => unknown): Promise<void> {
    await reportingErrors(save);
    // A refused value changes nothing, and the field must show the old one again.
    this.stale = true;
    refreshViews();
  }
}
