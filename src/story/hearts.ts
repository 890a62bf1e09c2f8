import { myId, userName } from "../play/people.ts";
import { listOf } from "../ui/i18n.ts";
import { heartsFor, note } from "./table-notes.ts";
import type { LabelledControl, Speech } from "./model.ts";
import { t } from "./strings.ts";

/** One for each reader and post. An author sees who gave theirs, and gives none. */
export function heartControl({ id, by, text, isPrivate }: Speech, scene: string): LabelledControl | null {
  const givers = heartsFor(scene, id);
  const [isMine, pressed] = [by === myId(), givers.includes(myId())];
  if (!text || isPrivate || (isMine && givers.length === 0)) return null;
  const names = listOf(givers.map((user) => userName(user)));
  const title = givers.length > 0 ? t("story.heart.from", { names }) : t("story.heart.give");
  return {
    key: `heart-${id}`,
    label: givers.length > 0 ? `♥\uFE0E ${givers.length}` : "♡",
    title,
    pressed,
    disabled: isMine && title,
    run: () => note({ type: "heart", scene, post: id, isGiven: !pressed }),
  };
}
