import * as v from "valibot";
import { aspectData } from "../../../play/data/common-data.ts";
import { Refusal } from "../../../rules/log/index.ts";
import { checkFlagEdit, checkQualityEdit } from "../../../rules/pool/hand-edits.ts";
import { aspectSchema } from "../../../rules/pool/model.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { flagsOf, isCreated, qualityData, qualityOf } from "../data/character.ts";
import { explain } from "../data/strings.ts";
import { mayRebuild, meansOf } from "./means.ts";

/** The rules hold however an item is edited: on the character's sheet, on its own, or by a macro. */

const changesSchema = v.object({
  name: v.optional(v.string()),
  system: v.optional(
    v.object({
      pool: v.optional(v.object({ aspects: v.optional(v.array(aspectSchema)), bond: v.optional(v.boolean()) })),
    }),
  ),
});

type Changes = v.InferOutput<typeof changesSchema>;

function check(actor: GameActor, item: GameItem, { name = item.name, system }: Changes) {
  const editor = { ...meansOf(actor), mayRebuild: mayRebuild(actor), isCreated: isCreated(actor) };
  if (item.type === "quality") {
    const before = qualityOf(item);
    return checkQualityEdit(before, { name, aspects: system?.pool?.aspects ?? before.aspects }, editor);
  }
  if (item.type !== "aspect" || aspectData(item).kind !== "flag") return null;
  const flags = flagsOf(actor);
  const before = flags.find(({ id }) => id === item.id);
  if (!before) return null;
  const others = flags.filter((flag) => flag !== before);
  return checkFlagEdit(before, { name, bond: system?.pool?.bond ?? before.bond }, others, editor);
}

/** Why these changes may not be made to an item of a pool character, if they may not. */
export function whyNotEdit(item: GameItem, changes: object): string | null {
  const actor = item.parent;
  if (!actor || !v.is(changesSchema, changes)) return null;
  const refusal = check(actor, item, changes);
  return refusal instanceof Refusal ? explain(refusal) : null;
}

/** A hotbar macro holds a quality's name, so a quality that is renamed by hand remembers the old one. */
export function formerNameChanges(item: GameItem, changes: object): object {
  if (item.type !== "quality" || !item.parent || !("name" in changes) || changes.name === item.name) return {};
  const formerNames = [...new Set([...qualityData.read(item).formerNames, item.name])];
  return { system: { pool: { formerNames } } };
}
