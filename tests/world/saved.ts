import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** A world that the preview saved, as the server in memory holds it. */

const ASSISTANT_ROLE = 3;

/** By its path under tests/fixtures. */
export function readFixture(file) {
  const bytes = readFileSync(new URL(`../fixtures/${file}`, import.meta.url));
  return JSON.parse((file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString());
}

const ours = ({ flags }) => flags.grani ?? {};

function rollOf(json) {
  const { terms, total, options } = JSON.parse(json);
  return { faces: terms.flatMap(({ results = [] }) => results.map(({ result }) => result)), total, options };
}

function messageOf({ _id: id, content: html, speaker, rolls, author, timestamp, flags, whisper, blind }) {
  return { id, html, speaker: speaker.actor, rolls: rolls.map(rollOf), author, timestamp, flags, whisper, blind };
}

/** The documents of each of the server's collections. */
export function collectionsOf({ users, actors, folders, journal, messages, settings }) {
  const pagesIn = (role) => journal.filter((entry) => ours(entry).role === role).flatMap(({ pages }) => pages);
  return {
    users: users.map(({ _id: id, name, role, character = null, flags = {} }) => ({
      id,
      name,
      isGM: role >= ASSISTANT_ROLE,
      character,
      flags,
    })),
    actors: actors.map(({ _id: id, items: _items, ...actor }) => ({ id, ...actor })),
    items: actors.flatMap(({ _id: parent, items }) =>
      items.map(({ _id, ...item }) => ({ id: `${parent}.${_id}`, parent, ...item })),
    ),
    folders: folders.map((folder) => ({ id: folder._id, name: folder.name, role: ours(folder).role })),
    pages: pagesIn("logs").map((page) => ({ id: page._id, ...ours(page) })),
    chronicle: pagesIn("chronicle").map((page) => ({
      id: ours(page).scene,
      stamp: "",
      ...ours(page),
      title: page.name,
      html: page.text.content,
    })),
    records: journal
      .filter((entry) => !ours(entry).role)
      .map((entry) => ({ id: entry._id, name: entry.name, flags: { grani: ours(entry) } })),
    messages: messages.map(messageOf),
    options: Object.entries(settings).map(([key, value]) => ({ id: key.replace(/^grani\./, ""), value })),
  };
}
