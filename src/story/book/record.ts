import { userName } from "../../play/people.ts";
import { blocksOf } from "../marks/prose.ts";
import type { Post, Scene } from "../model.ts";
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

/** The posts that a book may read. Asides are no posts and hidden rolls are in no story, so neither can get in. */
export function* publicPosts(scene: Scene): Generator<Post> {
  const posts = scene.posts();
  for (let place = 0; place < posts.length; place++) {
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
