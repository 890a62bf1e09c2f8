import { createItems, refOf } from "../../../play/actors.ts";
import { Refusal } from "../../../rules/log/index.ts";
import { isSameFlag, nearCopy } from "../../../rules/pool/flags.ts";
import { checkNewFlag } from "../../../rules/pool/index.ts";
import { ask } from "../../../ui/dialogs.ts";
import { flagDraft, sendDrafts, textDraft } from "../../../ui/drafts.ts";
import { check, textInput } from "../../../ui/fields.ts";
import { refuse } from "../../../ui/notify.ts";
import { button, notice, section, text } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { activeFlags, flagData, flagsOf, named, samples } from "../data/character.ts";
import { explain, t, titled, tn } from "../data/strings.ts";
import { samplePicker } from "../parts/basics.ts";
import { mayRebuild, meansOf } from "../play/means.ts";
import { act, actionsMove } from "../play/table.ts";
import { askMove } from "./ask-move.ts";

interface NewFlag {
  name: string;
  bond: boolean;
}

/** `byHand` skips the rules of play, but even so a flag is never taken twice. */
function whyNotTake(actor: GameActor, flag: NewFlag, byHand: boolean): string | null {
  const flags = flagsOf(actor);
  if (byHand && !flag.name) return t("pool.refusal.nameNeeded");
  const isTaken = flags.some(({ name }) => isSameFlag(name, flag.name));
  const refusal = byHand ? isTaken && new Refusal("flagTaken") : checkNewFlag(flag, flags, meansOf(actor));
  return refusal ? explain(refusal) : null;
}

/** Resolves to true unless the flag should simply be copied to the sheet. */
export async function takeDroppedFlag(actor: GameActor, flag: NewFlag): Promise<boolean> {
  const byHand = mayRebuild(actor);
  const problem = whyNotTake(actor, flag, byHand);
  if (problem) refuse(problem);
  else if (!byHand) await act(actor, { type: "takeFlag", ...flag });
  return problem !== null || !byHand;
}

export async function addFlag(actor: GameActor, byHand: boolean): Promise<void> {
  const [name, bond] = [textDraft(`pool.flag.${refOf(actor)}`), flagDraft(`pool.bond.${refOf(actor)}`)];
  const known = await samples("flags");
  const flag = await ask<NewFlag>({
    id: `pool-flag-${refOf(actor)}`,
    title: titled(t("pool.flag.add"), actor),
    present(answer) {
      const typed = { name: name.value.trim(), bond: bond.value };
      const disabled = whyNotTake(actor, typed, byHand);
      const similar = !disabled && nearCopy(typed.name, flagsOf(actor));
      return section(
        textInput({ key: "name", label: t("pool.flag.name"), maxLength: 200, ...name }),
        check({ key: "bond", label: t("pool.flag.isBond"), ...bond }),
        similar && notice(t("pool.flag.nearCopy", { name: similar.name }), "warning"),
        button({ key: "confirm", label: t("pool.flag.add"), style: "primary", disabled, run: () => answer(typed) }),
        samplePicker(known, (item) => {
          name.onChange(item.name);
          bond.onChange(flagData.read(item).bond);
        }),
      );
    },
  });
  if (!flag) return;
  const item = { type: "aspect", name: flag.name, system: { kind: "flag", pool: { bond: flag.bond } } };
  const take = () => (byHand ? createItems(actor, [item]) : act(actor, { type: "takeFlag", ...flag }));
  if (await sendDrafts(name.name, take)) bond.clear();
}

export const strike = (actor: GameActor, flagId: string): Promise<boolean> =>
  askMove(`strike-${flagId}`, titled(t("pool.flag.strike"), actor), (answer) => {
    const flags = activeFlags(actor);
    const flag = flags.find(({ id }) => id === flagId);
    if (!flag) return section(notice(t("pool.growth.gone"), "warning"));
    const because = (key: "achieved" | "betrayed") =>
      button({
        key,
        label: t(`pool.flag.${key}`),
        hint: t("pool.flag.gain", { dice: tn("pool.dice", flag.marks) }),
        style: "wide",
        run: () =>
          answer(
            actionsMove([
              [actor, { type: "strike", flag: named(flag), marks: flag.marks, achieved: key === "achieved" }],
            ]),
          ),
      });
    return section(
      text(flag.name, "quote"),
      text(t("pool.flag.strikeHint")),
      flags.every((other) => other.bond === (other === flag)) && notice(t("pool.flag.lastBond")),
      because("achieved"),
      because("betrayed"),
    );
  });
