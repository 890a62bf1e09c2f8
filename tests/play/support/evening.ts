/** The GM sets up the shipped adventure, and Ann, Bob and Cat each take one of its characters. */
export async function gather(table, game, options = {}) {
  const host = await table.host(game, options);
  await host.panel.press("shipped-adventure");
  const players = [];
  for (const name of ["Ann", "Bob", "Cat"]) {
    const player = await table.join(name, options);
    await player.composer.press("pick-");
    players.push(player);
  }
  return [host, ...players];
}

export async function post(tab, text, key = "post") {
  tab.composer.type("scene-narration", text);
  await tab.composer.press(key);
}

/** The GM calls the scene's first prepared roll from this player's character. */
export const callFor = (host, player) =>
  host.cast.press(host.cast.keys("prep-call-").find((key) => key.endsWith(player.character.id)));

/** Presses a link of the GM's own form, which an ask may have taken the place of. */
async function pressOwn(host, key) {
  if (!host.composer.has(key)) await host.composer.press("own-form");
  await host.composer.press(key);
}

export async function endSession(host) {
  await pressOwn(host, "end-evening");
  await host.dialog.press("confirm");
}

/** The GM calls a roll from these players' characters, by hand. */
export async function callRoll(host, players, what) {
  await host.composer.press("mode-call");
  for (const { character } of players) host.composer.click(`call-who-${character.id}`);
  host.composer.type("call-what", what);
  await host.composer.press("call-send");
}

export async function closeScene(host, answer = "") {
  await pressOwn(host, "mode-close");
  host.composer.type("scene-answer", answer);
  await host.composer.press("close-scene");
}

/** The ids and words of what waits for this user. */
export const asksOf = (tab) => tab.src["play/asks"].myAsks();

/** What the composer shows under "You were still writing this". */
export const strandedWords = (tab) => tab.composer.keys("stranded-").map((key) => tab.composer.field(key).value);

export const lastKey = (pane, prefix, suffix) => pane.keys(prefix).findLast((key) => key.endsWith(suffix));

export async function addTo(host, list, fields) {
  await host.story.press(`add-${list}-adventure`);
  for (const [name, value] of Object.entries(fields))
    await host.story.fill(lastKey(host.story, `${list}-`, `-${name}`), value);
}
