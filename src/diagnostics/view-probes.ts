import { cardKinds, loadCards, readCard, type Message } from "../foundry/chat/cards.ts";
import { allActors, createItems, itemsOf, type GameActor } from "../foundry/documents.ts";
import { gameOf, games } from "../foundry/game.ts";
import { optionField } from "../foundry/table/setup.ts";
import type { Content } from "../foundry/view/parts.ts";
import { render, templatesLoaded } from "../foundry/view/render.ts";
import { loadStory } from "../story/game.ts";
import { inSheet } from "./simulated-input.ts";
import { PROBE_CARD } from "./probe-card.ts";
import { ensure, type Probes } from "./probe.ts";
import { forEachSample } from "./samples.ts";
import { scratchActor } from "./scratch.ts";

const NEWEST_CARDS = 200;

/** Draws a view outside `View`, which would catch its error and show a notice. */
function draw(what: string, present: () => Content): void {
  try {
    const untranslated = /GRANI\.[\w.]+/.exec(render(present()).html.join(""));
    ensure(!untranslated, `no string for ${untranslated?.[0]}`);
  } catch (error) {
    throw new Error(`${what}: ${String(error)}`, { cause: error });
  }
}

/** A lazy view draws nothing until its code has come, and so would pass untried. */
async function loadLazyViews(): Promise<void> {
  const views = games().flatMap(({ sheet, itemSheet, firstRun }) => [sheet, itemSheet, firstRun]);
  for (const view of views) if (view && "load" in view) await view.load();
  await loadCards();
}

function drawSheet(actor: GameActor): void {
  const { id, sheet } = gameOf(actor);
  for (const editing of [false, true])
    draw(`${id} ${actor.type}`, () => sheet({ actor, editable: true, editing, setEditing() {} }));
}

export const viewProbes: Probes = {
  async files() {
    await templatesLoaded();
    const launcher = document.querySelector("#grani-launcher");
    ensure(launcher && getComputedStyle(launcher).getPropertyValue("--grani-paper"), "the style sheet is not applied");
    ensure((await document.fonts.load('16px "Grani Serif"', "Aя")).length > 0, "the font did not load");
    ensure(game.i18n.localize("TYPES.Actor.character") !== "TYPES.Actor.character", "the strings did not load");
    // This file is a lazy chunk. Had it pulled in a second copy of the bundle, that copy's classes would be others.
    ensure(
      games().every(({ rolls }) => rolls.every((kind) => CONFIG.Dice.rolls.includes(kind))),
      "the bundle was loaded twice, under different addresses",
    );
  },

  launcher() {
    const button = document.querySelector("#ui-top #grani-launcher button");
    ensure(button, "the Table button is not in #ui-top");
    const { width, top, bottom } = button.getBoundingClientRect();
    ensure(width > 0 && top >= 0 && bottom <= innerHeight, "the Table button is off the screen");
    ensure(getComputedStyle(button).pointerEvents !== "none", "the Table button takes no clicks");
  },

  connection() {
    ensure(game.socket.connected, "game.socket does not say that it is connected");
  },

  async sheets() {
    await loadLazyViews();
    const existing = allActors();
    existing.forEach(drawSheet);
    let opened = 0;
    for (const { id, actorTypes = [], itemTypes, itemSheet } of games()) {
      const character = await scratchActor({ system: { ruleset: id } });
      await createItems(
        character,
        itemTypes.map((type) => ({ type, name: type })),
      );
      const items = itemsOf(character);
      ensure(items.length >= itemTypes.length, `${id}: some of ${itemTypes.join(", ")} were not created`);
      const actors = [character];
      for (const type of actorTypes) actors.push(await scratchActor({ type }));
      actors.forEach(drawSheet);
      for (const item of items)
        for (const editing of [false, true]) draw(`${id} ${item.type}`, () => itemSheet?.({ item, editing }));
      for (const document of [...actors, ...items]) await inSheet(document);
      opened += actors.length + items.length;
    }
    return `${opened} new sheets opened, ${existing.length} of the world's drawn`;
  },

  async panels() {
    await loadLazyViews();
    for (const each of games()) {
      const { composer, table, castControls } = await loadStory(each);
      draw(`${each.id} story`, () => [
        composer(),
        table?.(),
        castControls?.(),
        each.firstRun?.(),
        each.options?.list().map(optionField),
      ]);
    }
  },

  async cards() {
    await loadLazyViews();
    const seen = new Set<unknown>([PROBE_CARD]);
    const drawCard = (message: Message) => {
      const card = readCard(message);
      if (!card) return;
      for (const newest of [false, true])
        draw(card.kind, () => card.spec.present(card.data, { message, newest, plain: () => "" }));
      seen.add(card.kind);
    };
    const own = game.messages.contents
      .filter((message) => message.isContentVisible && readCard(message))
      .slice(-NEWEST_CARDS);
    own.forEach(drawCard);
    const samples = await forEachSample(drawCard);
    const unseen = cardKinds().filter((kind) => !seen.has(kind));
    const gap = unseen.length > 0 ? `; no sample of ${unseen.join(", ")}` : "";
    return `${samples} samples and ${own.length} from the chat${gap}`;
  },
};
