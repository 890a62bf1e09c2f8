/** Coming to the front does not restore a minimised window. */
export async function raise(window: foundry.applications.api.ApplicationV2): Promise<void> {
  if (!window.rendered) return;
  if (window.minimized) await window.maximize();
  window.bringToFront();
}
