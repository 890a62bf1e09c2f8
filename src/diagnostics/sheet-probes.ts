import { createItems, itemsOf } from "../play/actors.ts";
import { commonData } from "../play/data/common-data.ts";
import { loadViews } from "../play/game-views.ts";
import { games, type Game } from "../play/game.ts";
import { SYSTEM } from "../world/system-id.ts";
import { ensure, ensureSame, eventually, pause, type Probes } from "./probe.ts";
import { scratchActor, stored } from "./scratch.ts";
import { dropOn, inSheet, press } from "./simulated-input.ts";

/** What reaches an actor through Foundry's own controls: drops and the rich-text editor. */

/** An editor reads changes to its page a moment after they are made. */
const TYPING_MS = 200;

async function plainTaker(): Promise<Game | undefined> {
  for (const each of games()) {
    if (each.itemTypes.includes("aspect") && !(await loadViews(each)).onItemDrop) return each;
  }
  return undefined;
}

export const sheetProbes: Probes = {
  async sheetDrop() {
    const accepting = await plainTaker();
    const data = { system: { ruleset: accepting?.id } };
    const [giver, taker] = [await scratchActor(data), await scratchActor(data)];
    await createItems(giver, [{ type: "aspect", name: "dropped", system: { kind: accepting?.aspectKinds?.[0] } }]);
    await inSheet(taker, async (content) => {
      dropOn(content, { type: "Item", uuid: itemsOf(giver)[0]?.uuid });
      await eventually(() => taker.items.size > 0, "an item dropped on a sheet was not added");
    });
    ensureSame("items after one drop", itemsOf(await stored(taker)).length, 1);
  },

  async sheetHooks() {
    const actor = await scratchActor({ system: { ruleset: (await plainTaker())?.id } });
    await inSheet(actor, async (content) => {
      const body = content.parentElement;
      let hooked = false;
      const hook = Hooks.on("renderActorSheetV2", () => {
        hooked ||= body?.textContent.includes("redrawn") === true;
      });
      await createItems(actor, [{ type: "state", name: "redrawn" }]);
      await eventually(() => hooked, "no render hook followed a redraw").finally(() =>
        Hooks.off("renderActorSheetV2", hook),
      );
      ensure(body?.isConnected, "a redraw replaced the sheet's body");
    });
  },

  async folderDrop() {
    const pack = game.packs.get(`${SYSTEM}.items-en`);
    ensure(pack, "the compendium of items is missing");
    await pack.getIndex();
    const folder = pack.folders.contents.find(({ contents }) =>
      contents.some((entry) => "type" in entry && entry.type === "state"),
    );
    ensure(folder, "the compendium has no folder of states");
    const taker = await scratchActor({ system: { ruleset: (await plainTaker())?.id } });
    await inSheet(taker, async (content) => {
      dropOn(content, { type: "Folder", uuid: folder.uuid });
      // Each item has its own patience, since they are added one by one.
      for (const count of folder.contents.keys())
        await eventually(
          () => taker.items.size > count,
          `${count} of a folder's ${folder.contents.length} states were added`,
        );
    });
  },

  async descriptionSaved() {
    const actor = await scratchActor();
    await inSheet(actor, async (_content, editor) => {
      await press(editor, "button.toggle");
      const page = await eventually(() => editor.querySelector('[contenteditable="true"]'), "the editor did not open");
      page.innerHTML = "<p>typed</p>";
      await pause(TYPING_MS);
      await press(editor, '[data-action="save"]');
      await eventually(() => commonData(actor).description, "Save did not store the description");
    });
    ensureSame("description stored", commonData(await stored(actor)).description, "<p>typed</p>");
  },
};
