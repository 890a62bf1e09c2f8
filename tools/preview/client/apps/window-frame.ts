import { h, iconButton } from "../dom.ts";
import { words } from "../shell/words.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

interface Framed {
  position: Position;
  setPosition(position: Position): unknown;
  close(): unknown;
}

export function buildFrame(app: Framed, contentClasses: string[]) {
  const title = h("h1", { class: "window-title" });
  const close = iconButton("×", words.close, () => app.close(), "header-control");
  close.dataset.action = "close";
  const header = h("header", { class: "window-header", onpointerdown: drag }, title, close);
  const content = h("section", { class: ["window-content", ...contentClasses].join(" ") });

  function drag(start: PointerEvent) {
    if (start.target === close) return;
    const { left = 0, top = 0 } = app.position;
    header.setPointerCapture(start.pointerId);
    header.onpointermove = ({ x, y }) => app.setPosition({ left: left + x - start.x, top: top + y - start.y });
    header.onlostpointercapture = () => (header.onpointermove = null);
  }
  return { header, title, close, content };
}

const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));
const pixels = (size: Position["width"]) => (typeof size === "number" ? `${size}px` : "");

/** Sizes a window and keeps it on screen. One that has no place yet is centred. */
export function place(element: HTMLElement, position: Position): void {
  const { style } = element;
  Object.assign(style, { width: pixels(position.width), height: pixels(position.height), maxHeight: "" });
  const [freeX, freeY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  position.left = clamp(position.left ?? freeX / 2, freeX);
  position.top = clamp(position.top ?? freeY / 2, freeY);
  Object.assign(style, { left: pixels(position.left), top: pixels(position.top) });
  style.maxHeight = pixels(innerHeight - position.top);
}
