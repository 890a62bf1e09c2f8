import { refOf } from "../../../play/actors.ts";
import { isOpenToAll } from "../../../play/players.ts";
import { leftWith } from "../../../story/gm/party.ts";
import type { Role } from "../../../story/model.ts";
import { sentences } from "../../../story/strings.ts";
import type { GameActor } from "../../../world/records.ts";
import { activeFlags, isRetired, qualitiesOf } from "../data/character.ts";
import { t } from "../data/strings.ts";
import { table } from "../play/logs.ts";

function farewellOf(actor: GameActor): string | undefined {
  const claims = (table()?.steps ?? []).flatMap(({ move }) => (move?.type === "act" ? move.deeds : []));
  return claims
    .flatMap(({ actor: { id }, deed }) => (id === refOf(actor) && deed.type === "retire" ? deed.farewell : []))
    .at(-1);
}

/** A character in the book's cast. Flags are the table's to know; qualities are no more public than the sheet. */
export function role(actor: GameActor): Pick<Role, "about" | "fate"> {
  const known = [...(isOpenToAll(actor) ? qualitiesOf(actor) : []), ...activeFlags(actor)];
  return {
    about: sentences(...known.map(({ name }) => name)),
    fate: isRetired(actor) ? sentences(farewellOf(actor) || t("pool.action.retire")) : leftWith(actor),
  };
}
