import { userName } from "../../play/people.ts";
import type { Edits } from "../../rules/common/edition.ts";
import { deriveId } from "../../rules/log/index.ts";
import { language, listOf } from "../../ui/i18n.ts";
import { answersTo, tableNotes } from "../table-notes.ts";
import { plainBlocks } from "../marks/blocks.ts";
import { blocksOf, plainWords } from "../marks/prose.ts";
import type { Role, Scene, Volume } from "../model.ts";
import { knownAs } from "../people/known.ts";
import { CAMPAIGN, editsOf } from "./edition.ts";
import { isListed, type Book, type Passage, type Progress, type Section, type Style } from "./model.ts";
import { authorOf, hasProse, proseOf, tookPlace, typeset } from "./prose.ts";
import { publicPosts, recordHeading, recordOf } from "./record.ts";
import { t } from "./strings.ts";

/** Reads a story as a book. */

export interface Order {
  /** One part, or all those of the campaign. */
  volumes: readonly [Volume, ...Volume[]];
  style: Style;
  showsDice?: boolean;
  /** Names every speaker in prose, and not only those for whom the editing pass asks. */
  namesAll?: boolean;
  /** The id of a scene, to have its chapter alone. */
  only?: string;
}

/** What is learnt from a part's posts on the way. */
class Credits {
  readonly authors = new Map<string, string>();
  /** The title of the last chapter in which each spoke. */
  readonly lastSeen = new Map<string, string>();

  note(scene: Scene, title: string): void {
    for (const post of publicPosts(scene)) {
      if (post.kind !== "speech") continue;
      if (post.text.trim()) this.authors.set(authorOf(post), post.player);
      if (tookPlace(scene)) this.lastSeen.set(post.speaker.name, title);
    }
  }
}

/** "Chapter four", for as far as the language has given the words. */
function numbered(what: "chapter" | "part", number: number): string {
  return t(`book.${what}`, { number: t("book.ordinals").split("|")[number - 1] ?? number });
}

const titleOf = (edits: Edits, own: string) => typeset(edits.line("title") || own);

async function chaptersOf(volume: Volume, order: Order, credits: Credits, progress: Progress): Promise<Section[]> {
  const { style, namesAll, only } = order;
  const partEdits = editsOf(volume.id);
  const isNamed = (speaker: string) => namesAll === true || partEdits.isNamed(speaker);
  const chapters: Section[] = [];
  let count = 0;
  for (let place = 0; place < volume.scenes.length; place++) {
    const pause = () => progress(place / volume.scenes.length);
    await pause();
    const scene = volume.scenes.at(place);
    const edits = editsOf(scene?.id ?? "");
    if (!scene || (style === "prose" && !hasProse(scene, edits))) continue;
    // Prose leaves scenes out, so it counts its own chapters.
    const number = scene.number === undefined ? undefined : ++count;
    if (only && scene.id !== only) continue;
    const passages: Passage[] = [];
    for (const passage of style === "prose" ? proseOf(scene, edits, isNamed) : recordOf(scene)) {
      passages.push(passage);
      await pause();
    }
    const title = titleOf(edits, scene.title);
    const heading =
      style === "play" ? recordHeading(scene) : { number, over: number ? numbered("chapter", number) : "" };
    const under = typeset(scene.question ?? "");
    chapters.push({ ...heading, id: `chapter-${deriveId(scene.id)}`, kind: "chapter", title, under, passages });
    credits.note(scene, title);
  }
  return chapters;
}

const plain = (text: string) => plainBlocks(typeset(text));

/** The premise and what the table agreed about its world. Prose leaves out what speaks of the game. */
function foreword(volume: Volume, style: Style): Passage[] {
  const { premise, isStock, terms = [], questions = [] } = volume.titlePage();
  const passages: Passage[] = [];
  if (premise && (style === "play" || !isStock)) passages.push({ is: "prose", blocks: plain(premise) });
  for (const { name, meaning } of style === "play" ? terms : []) {
    passages.push({ is: "term", name, blocks: plain(meaning) });
  }
  for (const question of questions) {
    const blocks = answersTo(volume.id, question).flatMap((answer) => blocksOf(answer));
    if (blocks.length > 0) passages.push({ is: "term", name: typeset(question), blocks });
  }
  return passages;
}

function appendices(volume: Volume, { lastSeen }: Credits): Section[] {
  const edits = editsOf(volume.id);
  const roles = volume.roles();
  const line = ({ id, name, portrait, about, fate, isMinor }: Role): Passage => {
    const title = lastSeen.get(name);
    const seen = title && !isMinor ? t("book.lastSeen", { title }) : "";
    return {
      is: "role",
      name: typeset(name),
      portrait,
      about: typeset(edits.roleLine(id, "about") || about),
      fate: typeset(edits.roleLine(id, "fate") || fate || seen),
    };
  };
  const named = tableNotes()
    .names.filter((entry) => entry.volume === volume.id)
    .map(knownAs)
    .map(({ name, note }): Passage => ({
      is: "term",
      name: typeset(name),
      blocks: plain(plainWords({ text: note, marked: true })),
    }));
  const appendix = (name: "cast" | "people", passages: Passage[]): Section[] =>
    passages.length > 0
      ? [{ id: `${name}-${deriveId(volume.id)}`, kind: "appendix", title: t(`book.${name}`), passages }]
      : [];
  return [
    ...appendix("cast", roles.filter(({ isMinor }) => !isMinor).map(line)),
    ...appendix("people", [...roles.filter(({ isMinor }) => isMinor).map(line), ...named]),
  ];
}

const namesIn = (line: string) => line.split(",").flatMap((name) => name.trim() || []);

/** `number` is the part's in a book of several. */
async function partOf(volume: Volume, order: Order, progress: Progress, number?: number) {
  const [credits, edits] = [new Credits(), editsOf(volume.id)];
  const chapters = await chaptersOf(volume, order, credits, progress);
  const penNames = namesIn(edits.line("authors"));
  const authors = penNames.length > 0 ? penNames : Array.from(credits.authors, ([id, saved]) => userName(id, saved));
  if (order.only) return { authors, sections: chapters };
  const opening: Section = {
    id: `part-${deriveId(volume.id)}`,
    kind: number ? "part" : "foreword",
    over: number ? numbered("part", number) : "",
    title: number ? titleOf(edits, volume.title) : t("book.foreword"),
    passages: foreword(volume, order.style),
  };
  const front = number || opening.passages.length > 0 ? [opening] : [];
  return { authors, sections: [...front, ...chapters, ...appendices(volume, credits)] };
}

const lines = (texts: Iterable<string>) => Array.from(texts, (text): Passage => ({ is: "line", text }));

function colophon({ volumes }: Order): Section {
  const settings = new Set(volumes.flatMap((volume) => volume.titlePage().credit || []));
  const texts = [...Array.from(settings, (credit) => t("book.setting", { credit })), t("book.credit")];
  return { id: "colophon", kind: "colophon", title: "", passages: lines(texts) };
}

/** The book, with the pages that stand round its parts. */
export async function manuscript(order: Order, progress: Progress): Promise<Book> {
  const { volumes, style, showsDice = true, only } = order;
  const [first] = volumes;
  const hasParts = volumes.length > 1;
  const parts = [];
  for (const [place, volume] of volumes.entries()) {
    const share: Progress = (done) => progress((place + done) / volumes.length);
    parts.push(await partOf(volume, order, share, hasParts ? place + 1 : undefined));
  }
  const body = parts.flatMap(({ sections }) => sections);
  const edits = editsOf(hasParts ? CAMPAIGN : first.id);
  const title = titleOf(edits, editsOf(first.id).line("title") || first.title);
  const penNames = namesIn(edits.line("authors"));
  const authors = penNames.length > 0 ? penNames : [...new Set(parts.flatMap((part) => part.authors))];
  const id = deriveId(title, ...authors, style, only ?? "", ...volumes.map((volume) => volume.id));
  const book = {
    id,
    title,
    authors,
    language: language(),
    style,
    showsDice,
    palette: first.palette,
    emblem: first.cover,
  };
  if (only && body.length > 0) return { ...book, sections: body };

  const under = style === "play" && !hasParts ? first.progress : undefined;
  const sections: Section[] = [{ id: "cover", kind: "cover", over: listOf(authors), title, under, passages: [] }];
  const [dedication, entries] = [edits.line("dedication"), body.filter(isListed)];
  if (dedication)
    sections.push({ id: "dedication", kind: "dedication", title: "", passages: lines([typeset(dedication)]) });
  if (entries.length > 0) {
    sections.push({
      id: "contents",
      kind: "contents",
      title: t("book.contents"),
      passages: [{ is: "contents", entries }],
    });
  }
  return { ...book, sections: [...sections, ...body, colophon(order)] };
}
