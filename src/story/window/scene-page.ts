import * as v from "valibot";
import { myId, userFlag, userName } from "../../play/people.ts";
import { part, type Content } from "../../ui/parts.ts";
import { notesIn, type NoteStep } from "../table-notes.ts";
import { prose } from "../marks/prose.ts";
import type { Scene } from "../model.ts";
import { nameLinks } from "../people/page.ts";
import { postPart } from "../post.ts";
import { privatePost } from "../private-posts.ts";
import { lastOf } from "../sequence.ts";
import { dotted, t, tn } from "../strings.ts";
import { quotingInto } from "./desk.ts";
import { POSTS_AT_ONCE, type Reading } from "./reading.ts";

const showsDice = userFlag("showsDice", v.boolean(), true);

function notePart(reading: Reading, scene: string, step: NoteStep): Content {
  const { id, move } = step;
  const [post, player] = [privatePost(step), userName(step.by, step.authorName)];
  if (post) return postPart(post, { scene, onQuote: quotingInto(reading) });
  if (move?.type !== "edited") return part("story/aside", { who: t("story.aside.by", { player }), prose: prose(step) });
  // The post just above has its own mark.
  if (move.place >= move.after - 1) return null;
  const run = () => reading.show(reading.page, move.place);
  return part("story/changed", { key: `to-changed-${id}`, label: t("story.post.changed", { player }), run });
}

/** By the number of posts before them. */
function asidesByPlace(scene: Scene, length: number): Map<number, NoteStep[]> {
  const asides = new Map<number, NoteStep[]>();
  for (const step of notesIn(scene.id)) {
    const place = Math.min(length, step.move && "after" in step.move ? step.move.after : 0);
    asides.set(place, [...(asides.get(place) ?? []), step]);
  }
  return asides;
}

function flow(reading: Reading, scene: Scene, start: number, end: number): Content {
  const posts = scene.posts();
  const asides = asidesByPlace(scene, posts.length);
  const showing = {
    scene: scene.id,
    showsDice: showsDice.get(),
    onQuote: quotingInto(reading),
    links: nameLinks(reading),
  };
  const aside = (step: NoteStep) => notePart(reading, scene.id, step);
  const parts: Content[] = [start === 0 && asides.get(0)?.map(aside)];
  let folded: Content[] = [];
  const fold = (place: number) => {
    const summary = tn("story.post.bookkeeping", folded.length);
    if (folded.length > 0) parts.push(part("story/fold", { key: `fold-${place - folded.length}`, summary, folded }));
    folded = [];
  };
  for (let place = start; place < end; place++) {
    const post = posts.at(place);
    const after = asides.get(place + 1)?.map(aside);
    if (post?.kind === "bookkeeping") folded.push(postPart(post, showing));
    else if (post) {
      fold(place);
      if (place === reading.divider) parts.push(part("story/divider", { label: t("story.post.new") }));
      parts.push(postPart(post, { ...showing, place }));
    }
    if (after) fold(place + 1);
    parts.push(after);
  }
  fold(end);
  return parts;
}

/** While the reader is at the end, old posts leave the page as new ones come. */
function drawnRange(reading: Reading, length: number): [start: number, end: number] {
  const { range } = reading;
  if (range.end === null && reading.isAtEnd && reading.goal === null)
    range.start = Math.max(range.start, length - POSTS_AT_ONCE);
  return [Math.max(0, Math.min(range.start, length - 1)), Math.min(length, range.end ?? length)];
}

export function scenePage(reading: Reading, scene: Scene): Content {
  const posts = scene.posts();
  const { length } = posts;
  const [start, end] = drawnRange(reading, length);
  const last = lastOf(posts);
  if (last?.kind === "speech" && last.by === myId()) reading.divider = null;
  const { first, count } = reading.unreadIn(reading.page);
  const earlier = () => {
    reading.range.start = Math.max(0, start - POSTS_AT_ONCE);
    reading.goal = start;
  };
  const later = () => (reading.range.end = end + POSTS_AT_ONCE < length ? end + POSTS_AT_ONCE : null);
  const isUndone = scene.status === "abandoned" || scene.status === "reverted";
  const { page } = reading;
  const next = typeof page === "number" && end === length && reading.volume.scenes.at(page + 1);
  return part("story/scene", {
    over: dotted(
      scene.number !== undefined && t("story.scene.number", { number: scene.number }),
      scene.kind,
      scene.place,
    ),
    title: scene.title,
    question: scene.question,
    rounds: scene.rounds?.(),
    roundsLabel: t("story.scene.rounds"),
    diceSwitch: {
      key: "show-dice",
      label: t("story.post.dice"),
      pressed: showsDice.get(),
      run: () => showsDice.set(!showsDice.get()),
    },
    mark: isUndone && t(`story.scene.${scene.status === "abandoned" ? "abandoned" : "reverted"}`),
    toUnread: count > 1 &&
      first < length && {
        key: "to-unread",
        label: tn("story.scene.toUnread", count),
        run: () => reading.show(page, first),
      },
    earlier: start > 0 && { key: "earlier-posts", label: tn("story.post.earlier", start), run: earlier },
    posts: flow(reading, scene, start, end),
    later: end < length && { key: "later-posts", label: tn("story.post.later", length - end), run: later },
    answer: end === length && scene.answer,
    standing: end === length && scene.standing?.(),
    next: next && {
      key: "next-scene",
      label: t("story.scene.next", { title: next.title }),
      run: () => reading.show(page + 1),
    },
  });
}
