import pLimit from "p-limit";
import { flagsOf } from "../../world/casts.ts";
import { LEVELS } from "../../world/records.ts";
import { SYSTEM } from "../../world/system-id.ts";
import type { Chronicle, Logs, PrivateRecords } from "../../world/world.ts";
import { create, remove, updateDocument } from "../documents.ts";
import { addPage, journalProblem, pagesOf, sharedJournals } from "../journal/journal.ts";
import { JournalPages } from "../journal/pages.ts";

/** What the world keeps in journal entries. */

const logPages = new JournalPages();

export const logs: Logs = {
  problem: journalProblem,
  append: (log, entries) => logPages.append(log, entries),
  watch(store) {
    logPages.watch(store);
    return logPages.read();
  },
};

export const privateRecords: PrivateRecords = {
  all: (flag) => game.journal.contents.filter((entry) => flag in flagsOf(entry)),

  async create(name, flags) {
    const data = { name, flags: { [SYSTEM]: flags }, ownership: { default: LEVELS.NONE } };
    return (await create("JournalEntry", [data])).length > 0;
  },

  async update(id, { name, flags }) {
    const entry = game.journal.get(id);
    return entry !== undefined && updateDocument(entry, { ...(name && { name }), flags: { [SYSTEM]: flags } });
  },

  delete: (id) => remove("JournalEntry", [id]),
};

const chroniclePages = () => sharedJournals("chronicle").flatMap(pagesOf);
const pageOf = (scene: string) => chroniclePages().find((page) => flagsOf(page).scene === scene);
const inTurn = pLimit(1);

export const chronicle: Chronicle = {
  stampOf(scene) {
    const page = pageOf(scene);
    if (!page) return null;
    const { stamp } = flagsOf(page);
    return typeof stamp === "string" ? stamp : "";
  },

  write: ({ scene, stamp, title, html }) =>
    inTurn(() => {
      const page = pageOf(scene);
      const data = { name: title, text: { content: html }, flags: { [SYSTEM]: { scene, stamp } } };
      if (page) return updateDocument(page, data);
      // After every other page, whatever this client's clock says.
      const sort = chroniclePages().reduce((last, each) => Math.max(last, each.sort), 0) + 1;
      return addPage("chronicle", () => ({ ...data, sort }));
    }),
};
