import { userName } from "../../play/people.ts";
import { answersTo } from "../margins.ts";
import { plainBlocks } from "../marks/blocks.ts";
import { blocksOf } from "../marks/prose.ts";
import type { Post, Scene, Volume } from "../model.ts";
import { itemsIn } from "../sequence.ts";
import { dotted, t } from "../strings.ts";
import type { Passage } from "./model.ts";

/** Reads a story as a book. Asides are no posts and hidden rolls are in no story, so neither can get in. */

function passageOf(post: Post): Passage | null {
  switch (post.kind) {
    case "speech": {
      const { speaker, intent = "", dice, mechanics = [] } = post;
      const player = userName(post.by, post.player);
      return {
        is: "speech",
        ...speaker,
        player,
        blocks: blocksOf(post),
        intent,
        dice,
        mechanics: dotted(...mechanics),
      };
    }
    case "occasion": {
      const { emblem, title, subtitle = "", deeds = [] } = post;
      return { is: "occasion", emblem, title, subtitle, deeds: deeds.map(({ text, note }) => dotted(text, note)) };
    }
    case "event":
      return { is: "event", text: post.text, details: post.details ?? [] };
    case "bookkeeping":
      return null;
  }
}

const heading = (title: string): Passage => ({ is: "heading", over: "", title, under: "", mark: "" });

export function* chapter(scene: Scene): Generator<Passage> {
  const { number, kind, place, title, question = "", status, answer } = scene;
  const over = dotted(number !== undefined && t("story.scene.number", { number }), kind, place);
  const mark = status === "abandoned" || status === "reverted" ? t(`story.scene.${status}`) : "";
  yield { is: "heading", over, title, under: question, mark };
  const posts = scene.posts();
  for (let index = 0; index < posts.length; index++) {
    const post = posts.at(index);
    const passage = post && passageOf(post);
    if (passage) yield passage;
  }
  if (answer) yield { is: "answer", text: answer };
}

function* titlePage(volume: Volume): Generator<Passage> {
  const { premise, terms = [], questions = [] } = volume.titlePage();
  yield { is: "cover", title: volume.title, emblem: volume.cover, progress: volume.progress ?? "" };
  yield { is: "prose", blocks: plainBlocks(premise) };
  for (const { name, meaning } of terms) yield { is: "term", name, blocks: plainBlocks(meaning) };
  for (const question of questions) {
    const blocks = answersTo(volume.id, question).flatMap((answer) => blocksOf(answer));
    if (blocks.length > 0) yield { is: "term", name: question, blocks };
  }
}

export function* wholeBook(volume: Volume): Generator<Passage> {
  yield* titlePage(volume);
  const cast = volume.cast().flatMap(({ members, isPrivate }) => (isPrivate ? [] : itemsIn(members)));
  if (cast.length > 0) yield heading(t("story.book.cast"));
  for (const { name, portrait, goal, aspects = [], about } of cast) {
    yield { is: "term", name, portrait, blocks: plainBlocks(dotted(about, ...aspects, goal)) };
  }
  for (let index = 0; index < volume.scenes.length; index++) {
    const scene = volume.scenes.at(index);
    if (scene) yield* chapter(scene);
  }
}
