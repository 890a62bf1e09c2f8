import { openSheet } from "../../../play/actors.ts";
import { isUnnamed, playedByMe } from "../../../play/characters.ts";
import { amGM, myId } from "../../../play/people.ts";
import type { Ask } from "../../../play/waiting.ts";
import { isCreated } from "../data/character.ts";
import { t } from "../data/strings.ts";
import { allPending } from "../play/commitments.ts";

export function asks(): Ask[] {
  const blanks = amGM() ? [] : playedByMe("pool").filter((actor) => isUnnamed(actor) && !isCreated(actor));
  return [
    ...allPending().map(({ id, title, who, since }) => ({ id, who, about: title, blocks: true, since })),
    ...blanks.map((actor) => ({
      id: `make-${actor.id}`,
      who: [myId()],
      about: t("pool.creation.waits"),
      blocks: false,
      since: null,
      open: () => openSheet(actor),
    })),
  ];
}
