import * as v from "valibot";
import { actorsOf } from "../../src/play/game.ts";
import type { StoryViews } from "../../src/story/game.ts";
import type { Answering } from "../../src/story/gm/evening.ts";
import { castOf, characterButtons } from "../../src/story/gm/party.ts";
import { eveningStory } from "../../src/story/gm/story.ts";
import { button, header } from "../../src/ui/parts.ts";
import type { GameActor } from "../../src/world/records.ts";
import { world } from "../../src/world/world.ts";
import { evening } from "./index.ts";

const holds = (face: number) => face >= 4;

const roll = (actor: GameActor, answering?: Answering) =>
  evening.roll({
    ...answering,
    actor,
    kind: "nerve.roll",
    dice: { formula: "1d6" },
    read: ({ total }) => ({ data: { face: total } }),
    postHidden: (thrown) =>
      world.chat.post({ html: String(thrown.total), actor, rolls: [thrown], visibility: "chosen" }),
  });

const rollButton = (run: () => unknown) => ({ key: "roll", label: "Roll", run });

const { card, ...shared } = eveningStory({
  evening,
  cover: "candle-light",
  party: () => actorsOf("nerve"),
  cast: () => castOf(evening, () => ({})),
  role: () => ({ about: "", fate: "" }),
  tools: () => characterButtons("nerve"),
  terms: { schema: v.object({}), fields: () => null, summary: () => "4 or more" },
  answer: (call, actor, words) => ({ main: rollButton(() => roll(actor, { call, text: words() })) }),
  ownRoll: (actor) => button(rollButton(() => roll(actor))),
  data: v.object({ face: v.number() }),
  describe: ({ face }) => ({
    kind: "roll",
    dice: { sides: 6, faces: [{ face, hit: holds(face) }] },
    // This makes it an ask of the GM's, until it is answered or let pass.
    words: holds(face) ? undefined : { from: "gm", prompt: "What does the dark take?" },
  }),
});

export default {
  ...shared,
  cards: [card],
  sheet: ({ actor }) => [header({ title: actor.name }), button(rollButton(() => roll(actor)))],
  macros: { roll: (actor) => roll(actor) },
} satisfies StoryViews;
