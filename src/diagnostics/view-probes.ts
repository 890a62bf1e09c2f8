import { documentOf } from "../foundry/world/actors.ts";
import { ourRollClasses } from "../foundry/world/dice.ts";
import { createItems, itemsOf } from "../play/actors.ts";
import { cardKinds, readCard } from "../play/cards.ts";
import { loadViews, viewsIfLoaded } from "../play/game-views.ts";
import { gameOf, games } from "../play/game.ts";
import { optionField } from "../play/setup.ts";
import { actorBody } from "../play/sheets/actor-body.ts";
import { itemBody } from "../play/sheets/item-body.ts";
import { loadStory } from "../story/game.ts";
import type { Content } from "../ui/parts.ts";
import { render } from "../ui/render.ts";
import type { GameActor } from "../world/records.ts";
import { world } from "../world/world.ts";
import { PROBE_CARD } from "./probe-card.ts";
import { ensure, type Probes } from "./probe.ts";
import { forEachSample } from "./samples.ts";
import { scratchActor } from "./scratch.ts";
import { inSheet } from "./simulated-input.ts";

const NEWEST_CARDS = 200;

/** Draws a view outside `View`, which would catch its error and show a notice. */
function draw(what: string, present: () => Content): void {
  try {
    const untranslated = /GRANI\.[\w.]+/.exec(render(present()).html);
    ensure(!untranslated, `no string for ${untranslated?.[0]}`);
  } catch (error) {
    throw new Error(`${what}: ${String(error)}`, { cause: error });
  }
}

const loadAllViews = () => Promise.all(games().map((each) => loadViews(each)));

function drawSheet(actor: GameActor): void {
  const { id } = gameOf(actor);
  for (const editing of [false, true])
    draw(`${id} ${actor.type}`, () => actorBody(actor, { editable: true, editing, setEditing() {} }));
}

export const viewProbes: Probes = {
  async files() {
    const launcher = document.querySelector("#grani-launcher");
    ensure(launcher && getComputedStyle(launcher).getPropertyValue("--grani-paper"), "the style sheet is not applied");
    ensure((await document.fonts.load('16px "Grani Serif"', "Aя")).length > 0, "the font did not load");
    ensure(game.i18n.localize("TYPES.Actor.character") !== "TYPES.Actor.character", "the strings did not load");
    // This file is a lazy chunk. Had it pulled in a second copy of the bundle, that copy's classes would be others.
    ensure(ourRollClasses().length === games().length, "the bundle was loaded twice, under different addresses");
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
    await loadAllViews();
    const existing = world.actors.all();
    existing.forEach(drawSheet);
    let opened = 0;
    for (const { id, actorTypes = [], itemTypes } of games()) {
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
        for (const editing of [false, true])
          draw(`${id} ${item.type}`, () => itemBody(item, { editable: true, editing, setEditing() {} }));
      for (const document of [...actors, ...items]) await inSheet(documentOf(document));
      opened += actors.length + items.length;
    }
    return `${opened} new sheets opened, ${existing.length} of the world's drawn`;
  },

  async panels() {
    await loadAllViews();
    for (const each of games()) {
      const { composer, table, castControls } = await loadStory(each);
      draw(`${each.id} story`, () => [
        composer(),
        table?.(),
        castControls?.(),
        viewsIfLoaded(each)?.firstRun?.(),
        each.options?.list().map(optionField),
      ]);
    }
  },

  async cards() {
    await loadAllViews();
    const seen = new Set<unknown>([PROBE_CARD]);
    const drawCard = (message: ChatMessage.Implementation) => {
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
