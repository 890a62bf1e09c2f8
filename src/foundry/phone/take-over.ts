/** Hides Foundry's interface, and fits our windows to the part of the screen that the keyboard leaves. */

const VIEWPORT = "width=device-width, initial-scale=1, interactive-widget=resizes-content";
/** How phones lay out a page that has no viewport tag. Taking a tag away does not bring that back. */
const NO_VIEWPORT = "width=980";
/** Foundry's complaint of a small screen names the least size, in every language. Our own messages are never errors. */
const LEAST_SIZE = /1024\D+7\d\d/;

function setViewport(signal: AbortSignal): void {
  const own = Object.assign(document.createElement("meta"), { name: "viewport", content: NO_VIEWPORT });
  const tag = document.querySelector<HTMLMetaElement>("meta[name=viewport]") ?? document.head.appendChild(own);
  const before = tag.content;
  signal.addEventListener("abort", () => (tag.content = before));
  tag.content = VIEWPORT;
}

/** On an iPhone the keyboard covers the page and does not resize it. */
function followKeyboard(signal: AbortSignal): void {
  const { style } = document.documentElement;
  const seen = visualViewport;
  if (!seen) return;
  const fit = () => {
    // A reader who zooms in pans over the page, which must stay where it is.
    style.setProperty("--grani-screen-top", `${seen.scale > 1.01 ? 0 : seen.offsetTop}px`);
    style.setProperty("--grani-screen-height", `${seen.height * Math.max(1, seen.scale)}px`);
  };
  const onResize = () => {
    fit();
    document.querySelector(".grani :is(input, textarea):focus")?.scrollIntoView({ block: "nearest" });
  };
  seen.addEventListener("resize", onResize, { signal });
  seen.addEventListener("scroll", fit, { signal });
  fit();
}

/** Calls `listener` now, and whenever something is put into `parent` or taken out. */
export function watchChildren(parent: Element, listener: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(listener);
  observer.observe(parent, { childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
  listener();
}

function dismissSizeErrors(signal: AbortSignal): void {
  const list = document.querySelector("#notifications");
  if (!list) return;
  const dismiss = () => {
    for (const error of list.querySelectorAll<HTMLElement>(".notification.error")) {
      if (LEAST_SIZE.test(error.textContent)) error.click();
    }
  };
  watchChildren(list, dismiss, signal);
}

/** Lasts until `signal` is aborted. */
export function takeOverScreen(signal: AbortSignal): void {
  const { classList } = document.documentElement;
  signal.addEventListener("abort", () => classList.remove("grani-phone"));
  classList.add("grani-phone");
  setViewport(signal);
  followKeyboard(signal);
  dismissSizeErrors(signal);
}
