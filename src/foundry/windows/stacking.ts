type Application = foundry.applications.api.ApplicationV2;

/** The windows that are open besides this one, the topmost last. */
export function windowsBeside(window: Application): Application[] {
  const layer = ({ element }: Application) => Number(element.style.zIndex);
  return [...foundry.applications.instances.values()]
    .filter((other) => other !== window && other.hasFrame)
    .sort((a, b) => layer(a) - layer(b));
}

/** Coming to the front does not restore a minimised window. */
export async function raise(window: Application): Promise<void> {
  if (!window.rendered) return;
  if (window.minimized) await window.maximize();
  window.bringToFront();
}
