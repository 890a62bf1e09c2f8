import { ask } from "../ui/dialogs.ts";
import { sendDrafts, textDraft } from "../ui/drafts.ts";
import { button, section, text, type Control } from "../ui/parts.ts";
import { world } from "../world/world.ts";
import { loadStory } from "./game.ts";
import { note } from "./table-notes.ts";
import { prose } from "./marks/prose.ts";
import type { LabelledControl, Speech } from "./model.ts";
import { lastOf } from "./sequence.ts";
import { t } from "./strings.ts";
import { momentOf } from "./time.ts";
import { SCENES_WATCHED } from "./window/read-marks.ts";
import { writingField } from "./writing/field.ts";

/** Changing a post, and reading what it said before. */

const WIDTH = 640;

type Edited = Pick<Speech, "id" | "by" | "at" | "text" | "edit" | "isPrivate">;

/** Makes the post's scene unread for the others. It is looked for, since a card knows neither its scene nor its place. */
async function announceChange({ id, by, at }: Edited): Promise<unknown> {
  const scenes = lastOf((await loadStory()).volumes())?.scenes ?? [];
  for (let number = scenes.length - 1; number >= Math.max(0, scenes.length - SCENES_WATCHED); number--) {
    const scene = scenes.at(number);
    const posts = scene?.posts() ?? [];
    for (let place = posts.length - 1; scene && place >= 0; place--) {
      const post = posts.at(place);
      const isIt = post?.id === id && post.by === by && post.at === at;
      if (isIt) return note({ type: "edited", scene: scene.id, after: posts.length, place });
    }
  }
  return false;
}

/** The draft is the post's own, so nothing that happens to the scene touches it. */
export async function editPost(post: Edited, scene: string, label = t("story.post.text")): Promise<void> {
  const draft = textDraft(`edit.${scene}.${post.id}`, post.text);
  await ask({
    id: `mend-${post.id}`,
    title: t("story.post.edit"),
    width: WIDTH,
    present(done) {
      const run = async () => {
        const isChanged = draft.value !== post.text;
        if (!(await sendDrafts(draft.name, () => post.edit?.(draft.value) ?? false))) return;
        await done(true);
        if (isChanged && !post.isPrivate) await announceChange(post);
      };
      return section(
        writingField({ draft, key: "editor", label, rows: 14 }),
        button({ key: "confirm", label: t("story.post.save"), style: "primary", run }),
      );
    },
  });
}

export const editControl = (post: Speech, scene: string): Control | undefined =>
  post.edit && { key: `mend-${post.id}`, title: t("story.post.edit"), run: () => editPost(post, scene) };

export function historyControl({ id, earlier = [] }: Speech): LabelledControl | null {
  const present = () =>
    earlier
      .toReversed()
      .map((wording, place) =>
        section(
          wording.until !== null && text(t("story.post.until", { time: momentOf(wording.until) }), "muted"),
          prose({ ...wording, id: `${id} ${place}` }) || text(t("story.post.notKept"), "muted"),
        ),
      );
  const run = () =>
    world.screen.openWindow({ id: `earlier-${id}`, title: t("story.post.before"), width: WIDTH, present });
  return earlier.length > 0 ? { key: `changes-${id}`, label: t("story.post.edited"), run } : null;
}
