/** Body 0, Will +1, Cunning +2. */
export const addHero = (host, name, owner, more = {}) =>
  host.table.createActor(host, { name, system: { heroes: { created: true, will: 1, cunning: 2, ...more } } }, [owner]);

/** A GM, and Ann, who plays Mira. `sheet` is Mira's, as Ann sees it. */
export async function seatMira(table, more = {}) {
  const host = await table.host("heroes");
  await addHero(host, "Mira", "Ann", more);
  const ann = await table.join("Ann");
  return { host, ann, sheet: ann.sheet("Mira") };
}

/** Bob, who plays Osk. */
export async function seatOsk(host) {
  await addHero(host, "Osk", "Bob");
  return host.table.join("Bob");
}

/** Gives the id of the clock, with which the keys of its controls end. */
export async function startClock(host, name, size, goal = "") {
  await host.panel.press("new-clock");
  host.dialog.type("clock-name", name);
  host.dialog.type("clock-goal", goal);
  await host.dialog.press(`clock-size-${size}`);
  await host.dialog.press("start-clock");
  return host.api.logs("heroes.clock").running().at(-1).id;
}

export const heroOf = (tab, name) => tab.src["games/heroes/index"].default.rollData(tab.actor(name));

/** How many segments of this clock the story window draws as filled. */
export function filled(tab, name) {
  const dials = tab.panel.html.split("grani-clock").slice(1);
  const dial = dials.find((html) => html.includes(`>${name}</h2>`));
  return dial.split("</svg>")[0].match(/grani-on/g)?.length ?? 0;
}
