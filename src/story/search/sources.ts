import { userName } from "../../play/people.ts";
import { answersTo, tableNotes, notesIn, type NoteStep } from "../table-notes.ts";
import type { Narration, Post, Scene, Story, Volume } from "../model.ts";
import { registerOf } from "../people/known.ts";
import { itemsIn } from "../sequence.ts";
import { dotted, t } from "../strings.ts";
import type { Page } from "../window/reading.ts";

/** All that this user may read in the story window, as texts to be searched. */

export interface Source {
  /** Unique, and the same from one search to the next. */
  key: string;
  /** Where it is, as a result names it. */
  title: string;
  /** Plain text that stands before the narration, such as who speaks. */
  lead: string;
  narration?: Narration;
  /** Plain text that stands after it. */
  more?: string;
  volume: number;
  /** Null for what is in the cast's pane. */
  page: Page | null;
  post?: number;
  /** The person or place whose page it is. */
  known?: string;
}

type SourceText = Pick<Source, "lead" | "narration" | "more">;

function wordsOf(post: Post): SourceText {
  if (post.kind === "speech") return { lead: `${post.speaker.name}:`, narration: post, more: post.intent };
  if (post.kind !== "occasion") return { lead: dotted(post.text, ...(post.details ?? [])) };
  return { lead: dotted(post.title, post.subtitle, ...(post.deeds ?? []).map(({ text, note }) => dotted(text, note))) };
}

const noted = (step: NoteStep): SourceText => ({ lead: `${userName(step.by, step.authorName)}:`, narration: step });

function* sceneSources(scene: Scene, volume: number, page: number): Generator<Source> {
  const { id, title, place, question, answer } = scene;
  const where = { title, volume, page };
  yield { ...where, key: id, lead: dotted(title, place, question, answer), post: 0 };
  const posts = scene.posts();
  for (let post = 0; post < posts.length; post++) {
    const told = posts.at(post);
    if (told) yield { ...where, ...wordsOf(told), key: `${id} ${told.id}`, post };
  }
  for (const step of notesIn(id)) {
    const after = step.move && "after" in step.move ? step.move.after : 0;
    if (step.text) yield { ...where, ...noted(step), key: step.id, post: Math.max(0, after - 1) };
  }
}

function* volumeSources(told: Volume, volume: number): Generator<Source> {
  const { premise, terms = [], questions = [] } = told.titlePage();
  const front = { title: t("story.page.title"), volume, page: "title" } as const;
  const meanings = terms.map(({ name, meaning }) => `${name}: ${meaning}`);
  yield { ...front, key: `${told.id} title`, lead: dotted(told.title, premise, ...meanings, ...questions) };
  for (const step of questions.flatMap((question) => answersTo(told.id, question))) {
    yield { ...front, ...noted(step), key: step.id };
  }
  for (const group of told.cast()) {
    for (const { id, name, note, goal, aspects = [] } of itemsIn(group.members)) {
      yield {
        key: `${told.id} ${id}`,
        title: group.title,
        lead: dotted(name, note, goal, ...aspects),
        volume,
        page: null,
      };
    }
  }
  for (const { id, name, about, fate } of told.roles()) {
    yield {
      key: `${told.id} role ${id}`,
      title: t("story.tab.cast"),
      lead: dotted(name, about, fate),
      volume,
      page: null,
    };
  }
  for (let page = 0; page < told.scenes.length; page++) {
    const scene = told.scenes.at(page);
    if (scene) yield* sceneSources(scene, volume, page);
  }
}

/** Oldest first. */
export function* sourcesIn(story: Story): Generator<Source> {
  const volumes = itemsIn(story.volumes());
  const volume = volumes.length - 1;
  for (const { id, text } of tableNotes().limits) {
    yield { key: id, title: t("story.title.limits"), lead: text, volume, page: "title" };
  }
  for (const { id, name, note } of registerOf(story).byId.values()) {
    const narration = { text: note, marked: true };
    yield { key: id, title: t("story.names.title"), lead: `${name}:`, narration, volume, page: "people", known: id };
  }
  for (const [at, lead] of (story.preparedTexts?.() ?? []).entries()) {
    yield { key: `prepared ${at}`, title: t("story.page.preparation"), lead, volume, page: "preparation" };
  }
  for (const [place, each] of volumes.entries()) yield* volumeSources(each, place);
}
