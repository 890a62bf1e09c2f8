import { actorByRef } from "../../../play/actors.ts";
import { aspectsOf } from "../../../play/ledger/items.ts";
import type { OpenScene, PastScene, Table } from "../../../rules/edges/table/index.ts";
import type { Role } from "../../../story/model.ts";
import { sentences } from "../../../story/strings.ts";
import { characterData, isFaction } from "../play/data.ts";
import { ASPECTS } from "../play/figure.ts";
import { t } from "../play/strings.ts";
import { figureName } from "../play/table-text.ts";
import { speakerOf } from "../scene/posts.ts";

/** For the book: those who were in a game's scenes, in the order in which they came on. */
export function rolesIn(table: Table, scenes: readonly PastScene[], open: OpenScene | null): Role[] {
  const played = scenes.filter(({ ending }) => ending !== "abandoned" && ending !== "reverted");
  const endings = new Map(played.flatMap(({ exits }) => exits).map(({ figure, how }) => [figure, how]));
  const figures = new Set([...played.flatMap(({ cast }) => cast), ...(open?.cast ?? [])].map(({ figure }) => figure));
  return Array.from(figures, (id) => {
    const [actor, member, how] = [actorByRef(id), table.members[id], endings.get(id)];
    const blueprint = member?.claim?.blueprint;
    const aspects = ASPECTS.flatMap((kind) =>
      actor ? aspectsOf(actor, kind).map(({ name }) => name) : blueprint?.[kind],
    );
    // One who won and was brought back has a new goal, which is not the one that this game was about.
    const isSameGoal = !how || member?.status === how;
    const goal = isSameGoal && (actor && !isFaction(actor) ? characterData.read(actor).goal.text : blueprint?.goal);
    return {
      id,
      ...speakerOf(id, figureName(table, id)),
      about: sentences(...aspects, goal && t("edges.book.goal", { goal })),
      fate: how ? t(`edges.book.${member?.kind ?? "character"}.${how}`) : "",
    };
  });
}
