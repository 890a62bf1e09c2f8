import { userName } from "../../play/people.ts";
import { blocksOf } from "../marks/prose.ts";
import type { Post, Scene } from "../model.ts";
import { publishedIn } from "../private-posts.ts";
import { dotted, t } from "../strings.ts";
import type { Passage, Section } from "./model.ts";

/** A scene in the style "play": the record of who wrote and rolled what. */

function passageOf(post: Post): Passage | null {
  switch (post.kind) {
    case "speech": {
      const { speaker, intent = "", dice, mechanics = [] } = post;
      return {
        is: "speech",
        ...speaker,
        player: userName(post.by, post.player),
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

/** The posts that a book may read, with private ones that were opened to all. Asides and hidden rolls are no posts. */
export function* publicPosts(scene: Scene): Generator<Post> {
  const posts = scene.posts();
  const published = publishedIn(scene.id);
  for (let place = 0; place <= posts.length; place++) {
    yield* published.filter(({ after }) => Math.min(after, posts.length) === place);
    const post = posts.at(place);
    if (post) yield post;
  }
}

export function* recordOf(scene: Scene): Generator<Passage> {
  for (const post of publicPosts(scene)) {
    const passage = passageOf(post);
    if (passage) yield passage;
  }
  if (scene.answer) yield { is: "answer", text: scene.answer };
}

export function recordHeading(scene: Scene): Omit<Section, "id" | "passages"> {
  const { number, kind, place, title, question, status } = scene;
  return {
    kind: "chapter",
    number,
    over: dotted(number !== undefined && t("story.scene.number", { number }), kind, place),
    title,
    under: question,
    mark: status === "abandoned" || status === "reverted" ? t(`story.scene.${status}`) : undefined,
  };
}
