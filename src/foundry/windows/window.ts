import { reportingErrors } from "../../ui/notify.ts";
import { View } from "../../ui/view.ts";
import type { WindowSpec } from "../../world/screen.ts";
import { onDrop } from "./drop.ts";
import { raise } from "./stacking.ts";

const opened = new Map<string, ViewWindow>();
/** Closing is animated, and Foundry holds a window's id until it ends. */
const closing = new Map<string, Promise<unknown>>();

class ViewWindow extends foundry.applications.api.ApplicationV2 {
  private view: View | null = null;
  private readonly growth = new ResizeObserver(() =>
    requestAnimationFrame(() => this.rendered && this.setPosition({})),
  );

  constructor(private readonly spec: WindowSpec) {
    const { id, title, width = 380, left, top } = spec;
    const position = { width, height: "auto" as const, ...(left === undefined ? {} : { left, top }) };
    super({ id: `grani-${id}`, classes: ["grani-window"], window: { title, resizable: true }, position });
  }

  protected override async _renderHTML(): Promise<void> {}

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (this.view) return this.view.refresh();
    const root = content.appendChild(content.ownerDocument.createElement("div"));
    root.tabIndex = -1;
    this.view = new View(`window.${this.spec.id}.${this.spec.title}`, root, () =>
      this.spec.present(() => this.close()),
    );
    if (this.spec.onDrop) onDrop(root, this.spec.onDrop);
    this.spec.onOpen?.(root);
    // Foundry ignores Esc in a field, and elsewhere closes every window at once.
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.stopPropagation();
      void this.close();
    });
    // Foundry keeps a window on the screen only when it is placed, and a view grows after that.
    this.growth.observe(root);
  }

  override close(options?: never): Promise<this> {
    const [{ id, onClose }, closed] = [this.spec, super.close(options)];
    if (opened.get(id) !== this) return closed;
    opened.delete(id);
    closing.set(
      id,
      closed.finally(() => closing.delete(id)),
    );
    this.growth.disconnect();
    void reportingErrors(() => this.view?.close());
    onClose?.();
    return closed;
  }
}

export const isWindowOpen = (id: string): boolean => opened.has(id);
export const closeWindow = async (id: string): Promise<unknown> => opened.get(id)?.close();

/** Foundry 14 can move a sheet to a browser window of its own, and what the sheet asks belongs there too. */
const detachedInUse = (): { id: string; renderChild?: (child: ViewWindow) => Promise<unknown> } | undefined =>
  [...foundry.applications.instances.values()].find(
    ({ rendered, element }) => rendered && element.ownerDocument !== document && element.ownerDocument.hasFocus(),
  );

export async function openWindow(spec: WindowSpec): Promise<void> {
  const existing = opened.get(spec.id);
  if (existing) return raise(existing);
  const window = new ViewWindow(spec);
  opened.set(spec.id, window);
  await closing.get(spec.id);
  if (opened.get(spec.id) !== window) return;
  await (detachedInUse()?.renderChild?.(window) ?? window.render({ force: true }));
  const first = spec.focus ? ".grani" : ".grani input[type=text], .grani .grani-button--primary";
  if (window.rendered) window.element.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
}
