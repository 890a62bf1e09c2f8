import { catchUp, frame, seat } from "./edges.ts";

export async function byPost(table, players = ["Ann", "Bob", "Cat"], options = {}) {
  const tabs = await seat(table, players, options);
  await tabs[1].composer.press("pace-byPost");
  return tabs;
}

/** Ann opens a face-off of everybody. */
export async function faceOff(table, players?, options?) {
  const tabs = await byPost(table, players, options);
  await frame(tabs[0], { toggle: tabs.length > 2 ? ["Cora"] : [] });
  for (const tab of tabs) await catchUp(tab);
  return tabs;
}
