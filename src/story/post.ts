import { emblem, glyph } from "../play/look/emblem.ts";
import { userName } from "../play/people.ts";
import { ask } from "../ui/dialogs.ts";
import { textDraft } from "../ui/drafts.ts";
import { textArea } from "../ui/fields.ts";
import { button, dice, part, section, type Content, type Control } from "../ui/parts.ts";
import { prose } from "./marks/prose.ts";
import type { Post, Speech } from "./model.ts";
import { dotted, t } from "./strings.ts";
import { ageOf } from "./time.ts";

const EDITOR_WIDTH = 640;

/** The draft is the post's own, so nothing that happens to the scene touches it. */
async function editPost({ id, text, edit }: Speech, scene: string): Promise<void> {
  const edited = textDraft(`edit.${scene}.${id}`, text);
  await ask({
    id: `mend-${id}`,
    title: t("story.post.edit"),
    width: EDITOR_WIDTH,
    present(done) {
      const run = async () => {
        if (!(await edit?.(edited.value))) return;
        await done(true);
        edited.clear();
      };
      return section(
        textArea({ ...edited, key: "editor", label: t("story.post.text"), hint: t("story.marks"), rows: 14 }),
        button({ key: "confirm", label: t("story.post.save"), style: "primary", run }),
      );
    },
  });
}

const editControl = (post: Speech, scene: string): Control | undefined =>
  post.edit && { key: `mend-${post.id}`, title: t("story.post.edit"), run: () => editPost(post, scene) };

export interface Showing {
  scene: string;
  /** Where the post stands in its scene. */
  place?: number;
  showsDice?: boolean;
  /** A card has Foundry's own line for the author and the time. */
  isOnCard?: boolean;
}

/** One post, in the window or on a card. */
export function postPart(post: Post, { scene, place, showsDice = true, isOnCard }: Showing): Content {
  if (post.kind === "occasion") return part("story/occasion", { ...post, place, picture: glyph(post.emblem) });
  if (post.kind !== "speech") return part("story/happening", { ...post, place });
  const player = userName(post.by, post.player);
  return part("story/speech", {
    ...post,
    place,
    picture: emblem(post.speaker.portrait, isOnCard ? "small" : "medium"),
    byline: !isOnCard && dotted(player !== post.speaker.name && player, post.at !== null && ageOf(post.at)),
    prose: prose(post),
    dice: showsDice && post.dice && dice(post.dice.sides, post.dice.faces),
    mechanics: showsDice && dotted(...(post.mechanics ?? [])),
    hasLine: !!post.intent || (showsDice && (!!post.dice || !!post.mechanics?.length)),
    edit: editControl(post, scene),
  });
}
