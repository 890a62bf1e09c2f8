import { myId, userName } from "../play/people.ts";
import { readWhisper } from "../rules/common/chat-command.ts";
import { confirm } from "../ui/dialogs.ts";
import type { Draft } from "../ui/drafts.ts";
import { listOf } from "../ui/i18n.ts";
import { refuse } from "../ui/notify.ts";
import { button, cluster, text, type Button } from "../ui/parts.ts";
import { loadStory } from "./game.ts";
import { isPublished, tableNotesLog, note, notesIn, type NoteStep } from "./table-notes.ts";
import { namedPeople } from "./mentions.ts";
import type { Speech } from "./model.ts";
import { lastOf } from "./sequence.ts";
import { narrator, speechOf } from "./speech.ts";
import { t } from "./strings.ts";

/** A post for chosen players. It is no move of the game: it stands among the table notes, at its place in the newest scene. */

const namesOf = (users: readonly string[]) => listOf(users.map((user) => userName(user)));

export async function postPrivately(to: string[], words: string, prepared?: string): Promise<boolean> {
  const volume = lastOf((await loadStory()).volumes());
  const scene = volume && lastOf(volume.scenes);
  if (!scene) return refuse(t("story.private.noScene"));
  return note({ type: "private", scene: scene.id, after: scene.posts().length, to, prepared }, { text: words });
}

async function send(draft: Draft<string>): Promise<unknown> {
  const typed = draft.value;
  const whisper = readWhisper(typed, namedPeople());
  if (!whisper || !(await postPrivately(whisper.to, whisper.text))) return false;
  // What was typed meanwhile was meant for the same readers, so it keeps its command.
  if (draft.value === typed) draft.clear();
  return true;
}

/** Takes the place of a form's main button while its draft starts with `/w`. */
export function privateButton(draft: Draft<string>): Button | null {
  const whisper = draft.value.trimStart().startsWith("/") && readWhisper(draft.value, namedPeople());
  if (!whisper) return null;
  return {
    key: "post-privately",
    label: t("story.private.send"),
    hint: t("story.private.readers", { names: namesOf(whisper.to) }),
    disabled: whisper.to.length === 0 ? t("story.private.needsName") : !whisper.text && t("story.needsWords"),
    sendsNothingToAll: true,
    run: () => send(draft),
  };
}

async function publish(scene: string, target: string): Promise<unknown> {
  const action = t("story.private.publish");
  return (
    (await confirm(action, t("story.private.publishQuestion"), action)) && note({ type: "publish", scene, target })
  );
}

/** Null for a step that is no private post. */
export function privatePost(step: NoteStep): (Speech & { after: number }) | null {
  const { id, by, move, earlier, authorName } = step;
  if (move?.type !== "private") return null;
  const [isMine, isPrivate] = [by === myId(), !isPublished(step)];
  const run = () => publish(move.scene, id);
  return {
    ...speechOf(tableNotesLog.log(), step, narrator(userName(by, authorName))),
    after: move.after,
    // Its author opened it as it stood, and not what it had said before.
    earlier: isPrivate ? earlier : earlier?.map((wording) => ({ ...wording, text: "" })),
    isPrivate,
    extra:
      isPrivate &&
      cluster(
        text(t("story.private.mark", { names: namesOf(move.to) }), "muted"),
        isMine && button({ key: `publish-${id}`, label: t("story.private.publish"), style: "quiet", run }),
      ),
  };
}

/** The private posts of a scene that have been opened to all, each with the number of posts before it. */
export const publishedIn = (scene: string): (Speech & { after: number })[] =>
  notesIn(scene).flatMap((step) => (isPublished(step) && privatePost(step)) || []);
