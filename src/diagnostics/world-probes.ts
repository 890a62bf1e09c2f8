import { create } from "../foundry/documents.ts";
import { newId } from "../play/actors.ts";
import { amGM, myId } from "../play/people.ts";
import { paragraphs } from "../rules/common/html.ts";
import type { Data } from "../world/casts.ts";
import { ensure, ensureSame, type Probes } from "./probe.ts";
import { scratchData, scratchMessage } from "./scratch.ts";

/** What settings, macros and players' text rely on. */

const isFunction = (owner: object, name: string) => typeof Reflect.get(owner, name) === "function";

export const worldProbes: Probes = {
  async textStaysText() {
    const message = await scratchMessage({ content: paragraphs("[[1d6]] @UUID[Actor.none]") });
    const shown = await foundry.applications.ux.TextEditor.implementation.enrichHTML(message.content);
    ensure(!shown.includes("<a"), `narration became a roll or a link: ${shown}`);
    ensure(shown.includes("[<span></span>[1d6]]"), `narration was stored as ${message.content}`);
  },

  async creationHooks() {
    const _id = newId();
    let seen: unknown[] = [];
    const hook = Hooks.on("preCreateJournalEntry", (_entry, _data, options, userId) => {
      if (!("graniProbe" in options)) return true;
      seen = [userId];
      return false;
    });
    try {
      await create("JournalEntry", [scratchData({ _id })], { keepId: true, graniProbe: true });
    } finally {
      Hooks.off("preCreateJournalEntry", hook);
    }
    ensureSame("who the hook saw, and whether the entry exists", [seen, game.journal.has(_id)], [[myId()], false]);
  },

  async rollTables() {
    const _id = newId();
    const result = (name: string): Data => ({ _id: newId(), type: "text", name, range: [1, 1], weight: 1 });
    const data = scratchData({ _id, formula: "1d1", results: [result("old")] });
    await create("RollTable", [data], { keepId: true });
    const table = game.tables.get(_id);
    ensure(table, "the table did not keep its id");
    const results = () => table.results.contents;
    await table.deleteEmbeddedDocuments(
      "TableResult",
      results().flatMap(({ id }) => id ?? []),
    );
    await create("TableResult", [result("new")], { parent: table, keepId: true });
    ensureSame(
      "results",
      results().map(({ name }) => name),
      ["new"],
    );
  },

  async macros() {
    const command = "game.system.api.openPanel();";
    const [macro] = await create("Macro", [scratchData({ type: "script", command })]);
    ensureSame("the macro's command", macro?.command, command);
    const api = "api" in game.system && game.system.api;
    ensure(api && isFunction(api, "roll"), "game.system.api is gone");
  },

  members() {
    const sheet = foundry.applications.sheets.ActorSheetV2.prototype;
    const { dice3d } = game;
    const present = {
      "users.activeGM": amGM() && game.users.activeGM !== null,
      "User#assignHotbarMacro": isFunction(game.user, "assignHotbarMacro"),
      "clipboard.copyPlainText": isFunction(game.clipboard, "copyPlainText"),
      "ActorSheetV2#_toggleDisabled": isFunction(sheet, "_toggleDisabled"),
      "ActorSheetV2#_onDropFolder": isFunction(sheet, "_onDropFolder"),
      "CONFIG.sounds.dice": Boolean(CONFIG.sounds.dice),
      "a theme class on the body": document.body.matches(".theme-dark, .theme-light"),
      "dice3d.waitFor3DAnimationByMessageID": !dice3d || isFunction(dice3d, "waitFor3DAnimationByMessageID"),
    };
    const missing = Object.entries(present).flatMap(([name, found]) => (found ? [] : name));
    ensureSame("missing", missing, []);
  },
};
