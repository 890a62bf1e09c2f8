import { h, iconButton } from "../dom.ts";
import { words } from "../shell/words.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

interface Framed {
  setPosition(position: Position): unknown;
  close(): unknown;
}

export function buildFrame(app: Framed, contentClasses: string[]) {
  const title = h("h1", { class: "window-title" });
  const close = iconButton("×", words.close, () => app.close(), "header-control");
  close.dataset.action = "close";
  const header = h("header", { class: "window-header" }, title, close);
  const resize = h("div", { class: "window-resize-handle" });
  const content = h("section", { class: ["window-content", ...contentClasses].join(" ") });

  onDrag(title, ({ left, top }, x, y) => app.setPosition({ left: left + x, top: top + y }));
  onDrag(resize, ({ width, height }, x, y) => app.setPosition({ width: width + x, height: Math.max(80, height + y) }));
  return { header, title, close, content, resize };
}

function onDrag(handle: HTMLElement, move: (box: DOMRect, x: number, y: number) => unknown): void {
  handle.onpointerdown = (start) => {
    const box = (handle.closest(".application") ?? handle).getBoundingClientRect();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = ({ x, y }) => move(box, x - start.x, y - start.y);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  };
}

const PHONE_WIDTH = 480;

const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));
const pixels = (size: Position["width"]) => (typeof size === "number" ? `${size}px` : "");

/** Sizes a window and keeps it on screen, clear of the preview's bar. One that has no place yet is centred. */
export function place(element: HTMLElement, position: Position): void {
  const { style } = element;
  const ceiling = document.getElementById("preview-bar")?.offsetHeight ?? 0;
  style.width = pixels(innerWidth < PHONE_WIDTH ? innerWidth : position.width);
  style.height = pixels(position.height);
  style.maxHeight = pixels(innerHeight - ceiling);
  const [freeX, freeY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  position.left = clamp(position.left ?? freeX / 2, freeX);
  position.top = Math.max(ceiling, clamp(position.top ?? freeY / 2, freeY));
  style.left = pixels(position.left);
  style.top = pixels(position.top);
  style.maxHeight = pixels(innerHeight - position.top);
}
