import { textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { button, section, text, type Content } from "../../ui/parts.ts";
import { refreshViews } from "../../ui/refresh.ts";
import type { Post, Volume } from "../model.ts";
import { pacer } from "../pacing.ts";
import { t } from "../strings.ts";
import type { Reading } from "./reading.ts";

const MOST_FOUND = 50;
const CONTEXT = 60;

interface Search {
  /** The volume and the words. */
  key: string;
  found: { scene: number; post: number; title: string; excerpt: string }[];
  isDone: boolean;
}

let latest: Search | null = null;

/** Keeps every letter in its place, so that a match can be cut from the text as it was written. */
const folded = (words: string) => words.toLowerCase().replaceAll("ё", "е").replace(/\s/g, " ");

function wordsOf(post: Post | undefined): string {
  if (post?.kind === "speech") return [`${post.speaker.name}:`, post.text, post.intent].join(" ");
  return post?.kind === "occasion" ? [post.title, post.subtitle].join(" ") : (post?.text ?? "");
}

function excerptOf(words: string, wanted: string): string | null {
  const at = folded(words).indexOf(wanted);
  if (at < 0) return null;
  const [start, end] = [Math.max(0, at - CONTEXT), at + wanted.length + CONTEXT];
  return `${start > 0 ? "…" : ""}${words.slice(start, end).trim()}${end < words.length ? "…" : ""}`;
}

/** Newest first. It stops as soon as another search takes its place. */
async function look({ scenes }: Volume, wanted: string, search: Search): Promise<void> {
  const pace = pacer();
  const goesOn = () => latest === search && search.found.length < MOST_FOUND;
  for (let scene = scenes.length - 1; scene >= 0 && goesOn(); scene--) {
    const { title = "", place, question, answer, posts } = scenes.at(scene) ?? {};
    const all = posts?.() ?? [];
    for (let post = all.length - 1; post >= -1 && goesOn(); post--) {
      const words = post < 0 ? [title, place, question, answer].join(" ") : wordsOf(all.at(post));
      const excerpt = excerptOf(words, wanted);
      if (excerpt) search.found.push({ scene, post: Math.max(0, post), title, excerpt });
      await pace();
    }
  }
  search.isDone = true;
  refreshViews();
}

function searchFor(volume: Volume, wanted: string): Search {
  const key = `${volume.id} ${wanted}`;
  if (latest?.key === key) return latest;
  const search = (latest = { key, found: [], isDone: false });
  void reportingErrors(() => look(volume, wanted, search));
  return search;
}

export function searchPage(reading: Reading): Content {
  const typed = textDraft("story.search");
  const wanted = folded(typed.value.trim());
  const search = wanted.length > 1 && searchFor(reading.volume, wanted);
  const status = ({ isDone, found }: Search) => {
    if (!isDone) return t("story.search.looking");
    if (found.length === 0) return t("story.search.nothing");
    return found.length < MOST_FOUND ? "" : t("story.search.more", { count: MOST_FOUND });
  };
  const go = (scene: number, post: number) => {
    // The story will have grown by the next visit.
    latest = null;
    reading.show(scene, post);
  };
  return section(
    textInput({ ...typed, key: "search", label: t("story.search.label") }),
    search && [
      search.found.map(({ scene, post, title, excerpt }, at) =>
        button({ key: `found-${at}`, label: title, hint: excerpt, style: "wide", run: () => go(scene, post) }),
      ),
      text(status(search), "muted"),
    ],
  );
}
