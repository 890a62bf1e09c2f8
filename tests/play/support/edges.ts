import { expect } from "../../world/table.ts";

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
  if (tab.composer.has("own-form")) await tab.composer.press("own-form");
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
  const { controls, inputs } = pane.draw();
  const buttons = (prefix) => [...controls.values()].filter(({ key }) => key.startsWith(prefix));
  const goal = [...inputs.values()].find(({ key, value }) => /^(goal|secondGoal)-[^-]+$/.test(key) && !value);
  const prices = buttons("pay-").some(({ pressed }) => pressed) ? [] : buttons("pay-");
  const [choice] = [...buttons("offer-tick-"), ...buttons("offer-improve-"), ...prices];
  if (goal) pane.type(goal.key, "Win");
  else if (choice) pane.click(choice.key);
  else if (controls.get("scene-go")?.disabled && !inputs.get("scene-narration").value)
    pane.type("scene-narration", "So be it.");
  else return;
  // Each answer may bring more of the form.
  fillIn(pane);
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

export const tickedOf = (tab, name) => tab.src["games/edges/play/figure"].rollData(tab.actor(name)).goal.ticks;

/** Invents the state that a form asks for. */
export const typeOwnState = (pane, name) =>
  pane.type(
    pane.keys().find((key) => key.endsWith("-name")),
    name,
  );

/** An actor as a GM would make it by hand. */
export function handMade(name, edges, [flaw, positive, negative]) {
  const items = [
    { type: "aspect", name: flaw, system: { kind: "flaw" } },
    { type: "state", name: positive, system: { polarity: "positive" } },
    { type: "state", name: negative, system: { polarity: "negative" } },
  ];
  return { name, system: { ruleset: "edges", edges }, items };
}

/** Ann plays Agata and directs first; Bob plays Boris. `agata` and `boris` replace their numbers. No GM is online. */
export async function seatTwo(table, { agata, boris, extras = [], options = {} } = {}) {
  const host = await table.host("edges");
  for (const [name, value] of Object.entries(options))
    await table.run(host.world.options.write(`edges.${name}`, value));
  const cast = [
    handMade("Agata", { parameters: [6, 4, 3, 3], ...agata }, ["Fears silence", "Full flask", "In debt"]),
    handMade("Boris", { parameters: [4, 4, 4, 4], ...boris }, ["Greedy", "Rested", "Lame"]),
  ];
  for (const data of [...cast, ...extras]) await table.createActor(host, data, ["Ann", "Bob"]);
  host.close();
  const tabs = [];
  for (const [place, name] of ["Ann", "Bob"].entries()) {
    const tab = await table.join(name);
    await tab.composer.press("join");
    for (const key of ["adopt", "take"]) await tab.sheet(cast[place].name).press(key);
    tabs.push(tab);
  }
  return tabs;
}

/** Frames a scene and plays its opening round. */
export async function begin(tabs, framing) {
  await frame(tabs[0], framing);
  await openingRound(tabs);
}

/** Plays until the winner has the last word. */
export const toLastWord = (tabs, winner = tabs[0]) =>
  playScene(tabs, { winner, until: () => toMove(tabs).composer.has("offer-") });

export async function forfeit(tab) {
  if (!tab.composer.field("scene-narration").value) tab.composer.type("scene-narration", "So be it.");
  await tab.composer.press("scene-forfeit");
  await confirm(tab);
}

/** The key of the button that starts with `prefix` and whose label holds these words. */
export function keyOf(pane, prefix, words) {
  const key = pane.keys(prefix).find((each) => labelOf(pane, each).includes(words));
  if (!key) throw new Error(`No "${prefix}" says "${words}" in: ${pane.text}`);
  return key;
}

function labelOf(pane, key) {
  try {
    return pane.button(key).label ?? "";
  } catch {
    return "";
  }
}

/** Picks from a list by the words of an option. */
export function choose(pane, key, words) {
  pane.type(key, pane.field(key).options.find(({ label }) => label.includes(words)).value);
}

/** The page of seats and housekeeping. */
export async function tablePage(tab) {
  await tab.panel.press("manage");
  return tab.story;
}

/** Changes a sheet in its edit mode. */
export async function editing(tab, actor, change) {
  const sheet = tab.sheet(actor);
  await sheet.press("mode");
  await change(sheet);
  await sheet.press("mode");
}

/** Agata wins her fourth tick as Boris pays for a raise with his last point: two exits, and the game's end. */
export async function finishedGame(table) {
  const tabs = await seatTwo(table, {
    agata: { goal: { text: "Cross the river", ticks: [0, 1, 1, 1] } },
    boris: { parameters: [2, 6, 4, 4] },
    options: { exitsToEnd: 2 },
  });
  await frame(tabs[0]);
  await raiseAndLose(tabs);
  await playScene(tabs);
  return tabs;
}

/** Bob raises, and loses to Ann. He has yet to pay. */
export async function raiseAndLose(tabs) {
  const bob = tabs[1];
  await playScene(tabs, { until: () => bob.composer.has("raise-") });
  bob.composer.type("raise-", true);
  await playScene(tabs, { until: () => bob.composer.has("pay-") });
}

/** Pastes a setting and presses the button. Any question that follows is the caller's to answer. */
export async function paste(tab, text) {
  await tab.cast.press("setting");
  await tab.window("setting").press("paste-setting");
  await tab.table.run(tab.screen.closeWindow("setting"));
  await tab.window("importer").fill("setting-text", text);
  await tab.window("importer").press("import-setting");
}

/** The names of the factions in play, in alphabetical order. */
export const factionsOf = (tab) =>
  Object.values(tableOf(tab).members)
    .flatMap(({ id, kind, status }) => (kind === "faction" && status === "playing" ? (tab.actor(id)?.name ?? []) : []))
    .sort((a, b) => a.localeCompare(b));

export async function askFate(tab, question, die) {
  await tab.cast.press("ask-fate");
  tab.dialog.type("question", question);
  tab.queueDice([die]);
  await confirm(tab);
}

/** How the face-off of Agata and Boris ends, when it is played with a raise and a reroll. */
export function expectFaceOffResult(tab) {
  expect(numbersOf(tab, "Agata")).toEqual([
    [6, 4, 3, 4],
    ["Full flask", "Winded"],
  ]);
  expect(numbersOf(tab, "Boris")).toEqual([
    [4, 4, 3, 4],
    ["Lame", "Rested", "Tied up"],
  ]);
}
