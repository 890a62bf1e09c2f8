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

export async function endSession(host) {
  await host.composer.press("end-evening");
  await host.dialog.press("confirm");
}
