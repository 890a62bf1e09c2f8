import { create } from "../foundry/documents.ts";
import { actorByRef, createItems, itemsOf, refOf } from "../play/actors.ts";
import { games } from "../play/game.ts";
import type { GameActor } from "../world/records.ts";
import { ensure, ensureSame, eventually, type Probes } from "./probe.ts";
import { scratchActor, scratchData, stored } from "./scratch.ts";

const namesOfItems = (actor?: GameActor) => actor && itemsOf(actor).map(({ name }) => name);

export const tokenProbes: Probes = {
  async linkedTokens() {
    const { prototypeToken } = await stored(await scratchActor());
    ensure(prototypeToken.actorLink, "a new actor's token is not linked");
  },

  async unlinkedTokens() {
    const actor = await scratchActor();
    const [scene] = await create("Scene", [scratchData({ active: false, navigation: false })]);
    const data = ["first", "second"].map((name) => ({ name, actorId: actor.id, actorLink: false }));
    const [first, second] = (await create("Token", data, { parent: scene })).map((token) => token.actor);
    ensure(first && second, "an unlinked token has no actor");
    await eventually(() => actorByRef(refOf(second))?.name === "second", "a token's actor did not take its name");
    await createItems(first, [{ type: "state", name: "lame" }]);
    const found = [first, second, actor].map((each) => actorByRef(refOf(each)));
    ensureSame("states of two tokens and their actor", found.map(namesOfItems), [["lame"], [], []]);
  },

  async statusEffects() {
    const actor = await scratchActor();
    await createItems(actor, [{ type: "state", name: "lame" }]);
    ensureSame(
      "effects shown",
      actor.appliedEffects.map(({ name }) => name),
      ["lame"],
    );
  },

  async tokenBars() {
    for (const { id, bars = {} } of games()) {
      for (const [name, bar] of Object.entries(bars)) {
        const actor = await scratchActor({ system: { ruleset: id } });
        const token = await actor.getTokenDocument();
        const shown = token.getBarAttribute("bar1", { alternative: `bars.${name}` });
        ensureSame(
          `the ${name} bar's value, and whether it can be edited`,
          [shown?.value, shown?.editable],
          [bar.read(actor).value, true],
        );
      }
    }
  },
};
