/** Setting up and playing Edges of Events through its own controls. A `pane` is a composer unless one is given. */

const NAMES = { Ann: "Agatha", Bob: "Bram", Cat: "Cora", Dan: "Dorian" };

export const tableOf = (tab) => tab.src["games/edges/play/table-log"].currentTable();
/** The open scene's state, or undefined between scenes. */
export const sceneOf = (tab) => tab.src["games/edges/play/table-log"].openScene()?.state;
export const confirm = (tab) => tab.dialog.press("confirm");

/** Opens the creation window and fills it in. Whatever is left out is rolled, but the parameters are 4/4/4/4. */
export async function sketch(tab, type, { parameters = [4, 4, 4, 4], role, ...lines } = {}) {
  await tab.panel.press(`new-${type}`);
  const window = tab.window(`edges-create-${type}`);
  for (const [line, value] of Object.entries(lines)) window.type(`step-${line}`, value);
  for (const [box, value] of type === "character" ? parameters.entries() : []) {
    for (let points = 2; points < value; points++) window.click(`raise-${box}`);
  }
  if (role) await window.press(`role-${role}`);
  if (!window.button("roll-rest").disabled) await window.press("roll-rest");
  return window;
}

/** Makes a character or a faction, and gives the actor's id. */
export async function make(tab, type, given) {
  const window = await sketch(tab, type, given);
  const name = window.field("step-name").value;
  await window.press("finish");
  return tab.actor(name).id;
}

/**
 * The host opens the world and goes. The players sit down in order, and the first directs. Unless `characters` says
 * otherwise, Ann has Agatha, Bob has Bram and Cat has Cora, each "armed" and "wounded".
 */
export async function seat(table, players = ["Ann", "Bob"], { characters = {}, faction, ...options } = {}) {
  (await table.host("edges", options)).close();
  const states = { positive: "armed", negative: "wounded" };
  const tabs = [];
  for (const name of players) {
    const tab = await table.join(name, options);
    await tab.composer.press("join");
    await make(tab, "character", { name: NAMES[name], ...states, ...characters[name] });
    tabs.push(tab);
  }
  if (faction) await make(tabs[0], "faction", { name: faction, ...states });
  return tabs;
}

/** Turns to the newest page, and puts off whatever stands before the next move. */
export async function catchUp(tab) {
  tab.reading.showLast();
  while (tab.composer.keys().includes("later")) await tab.composer.press("later");
}

/** Fills in the director's form. A face-off starts with their character and the next player's; `toggle` has names. */
export async function fillFrame(tab, { kind, toggle = [], ...words } = {}) {
  await catchUp(tab);
  if (kind) await tab.composer.press(`frame-kind-${kind}`);
  for (const name of toggle) await tab.composer.press(`frame-cast-${tab.actor(name).id}`);
  const typed = { title: "The ferry", question: "Who gets the map?", stage: "Fog lies on the river.", ...words };
  for (const [field, value] of Object.entries(typed)) tab.composer.type(`frame-${field}`, value);
}

/** Opens a scene. Everyone who is online turns to it. */
export async function frame(tab, framing) {
  await fillFrame(tab, framing);
  await tab.composer.press("open-scene");
}

/** Makes the plainest choices that the form asks for: a goal, every tick, and the first way to pay. */
export function fillIn(pane) {
  const isGoal = (key) => /^(goal|secondGoal)-[^-]+$/.test(key) && !pane.field(key).value;
  // A second part's form appears once the first has its goal.
  for (let key; (key = pane.keys().find(isGoal));) pane.type(key, "Win");
  for (const offer of ["offer-tick-", "offer-improve-"]) while (pane.has(offer)) pane.click(offer);
  if (pane.has("pay-") && pane.button("scene-go").disabled) pane.click("pay-");
  if (pane.button("scene-go").disabled && !pane.field("scene-narration").value)
    pane.type("scene-narration", "So be it.");
}

/** Makes this player's move. `dice` are its faces, or one face for all of them. */
export async function move(tab, { text, dice = [], pane = tab.composer } = {}) {
  if (text !== undefined) pane.type("scene-narration", text);
  fillIn(pane);
  tab.queuedDice = Array.isArray(dice) ? [...dice] : Array(10).fill(dice);
  await pane.press("scene-go");
  tab.queuedDice = [];
}

/** Whichever of these tabs has a move in the open scene. */
export function toMove(tabs) {
  return tabs.find((tab) => {
    tab.reading.showLast();
    return tab.composer.has("scene-go");
  });
}

/** Plays until the scene closes, or `until(scene)` holds. The `winner` rolls ones, and the others tens. */
export async function playScene(tabs, { winner = tabs[0], until = () => false } = {}) {
  for (let moves = 0; sceneOf(tabs[0]) && !until(sceneOf(tabs[0])); moves++) {
    const tab = toMove(tabs);
    if (!tab || moves > 60) throw new Error(`The scene is stuck: ${tabs[0].composer.text}`);
    await move(tab, { dice: tab === winner ? 1 : 10 });
  }
}

/** Everyone has the word in turn, until the director may call the conflict. */
export const openingRound = (tabs) =>
  playScene(tabs, { until: (scene) => scene.round !== "opening" || toMove(tabs).composer.has("scene-peace") });

/** A control under "More". */
export async function more(tab, key, pane = tab.composer) {
  if (!pane.button("scene-more").pressed) await pane.press("scene-more");
  await pane.press(key);
}

/** The four parameters and the states, as the sheet has them now. */
export function numbersOf(tab, actor) {
  const { parameters, states } = tab.src["games/edges/play/figure"].figureNow(tab.actor(actor));
  return [parameters, states.map(({ name }) => name).sort()];
}
