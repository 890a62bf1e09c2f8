import { frame, seat } from "./edges.ts";
import { gather } from "./evening.ts";

async function edgesScene(table) {
  const players = await seat(table, ["Ann", "Bob", "Cat"]);
  await frame(players[0]);
  return [await table.join("Host"), ...players];
}

/** The GM, Ann, Bob and Cat, with a scene open. */
export async function inAScene(table, game) {
  const tabs = game === "edges" ? await edgesScene(table) : await gather(table, game);
  if (game !== "edges") await tabs[0].panel.press("prep-scene-");
  for (const tab of tabs) tab.reading.showLast();
  return tabs;
}

/** From the aside's box, which everyone has in every game. */
export async function whisper(tab, text) {
  await tab.composer.press("aside");
  tab.composer.type("aside-text", text);
  await tab.composer.press("post-privately");
}

/** The excerpts of what is found. */
export async function search(tab, query) {
  if (tab.reading.page !== "search") await tab.scenes.press("page-search");
  tab.story.type("search", query);
  // Drawing the page starts the reading of the story.
  while (tab.story.text.includes("Looking…")) await new Promise(setImmediate);
  return tab.story.keys("found-").map((key) => tab.story.button(key).hint);
}

export const unreadOf = ({ reading }) => reading.unreadIn(reading.lastPage).count;

export async function readAll({ reading, table }) {
  const scene = reading.volume.scenes.at(reading.lastPage);
  reading.marks.markRead(reading.volume, scene, scene.posts().length);
  await table.run(reading.marks.save(reading.volume));
}

/** Turns on these users' alerts, with excerpts. Gives the list that the bodies of later requests join. */
export async function subscribe(host, tabs) {
  const { table } = host;
  const requests = [];
  table.fetch = async (_url, { body }) => {
    requests.push(String(body));
    return new Response("{}");
  };
  await table.run(host.world.options.write("alertServer", "https://ntfy.example"));
  for (const { name, src } of tabs) {
    const wanted = { topic: `topic-${name}`, excerpt: true, link: false, words: { move: "Move", nudge: "Come" } };
    await table.run(src["story/alerts/subscription"].subscription.set(wanted));
  }
  return requests;
}

export const lastKey = (tab, prefix) => tab.story.keys(prefix).at(-1);

export async function edit(tab, key, text) {
  await tab.story.press(key);
  await tab.dialog.fill("editor", text);
  await tab.dialog.press("confirm");
}
