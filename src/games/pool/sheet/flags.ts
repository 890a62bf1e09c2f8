import type { SheetContext } from "../../../play/game.ts";
import { counter } from "../../../play/ledger/ledger.ts";
import { editNumber } from "../../../play/sheets/hand-edits.ts";
import { deleteItemButton, openItem } from "../../../play/sheets/item-parts.ts";
import { COUNTERS, fills } from "../../../rules/pool/index.ts";
import { dotted } from "../../../story/strings.ts";
import { numberInput } from "../../../ui/fields.ts";
import { button, pips, row, section, text, type Content } from "../../../ui/parts.ts";
import { activeFlags, flagsOf, isCreated, type HeldFlag } from "../data/character.ts";
import { options } from "../data/options.ts";
import { t, tn } from "../data/strings.ts";
import { addFlag, strike } from "../dialogs/flags.ts";
import { box } from "../parts/basics.ts";
import { mayRebuild } from "../play/means.ts";

const MOST_PIPS = 10;

function flagRow({ actor, editable, editing }: SheetContext, flag: HeldFlag): Content {
  const { id, item, name, marks } = flag;
  const changes = options.get().flagsChange;
  const remove = editing && mayRebuild(actor) && deleteItemButton(actor, item);
  if (flag.struck) return changes && box("struck", row({ label: name, note: t("pool.flag.struck"), aside: remove }));

  const setMarks = (value: number) => {
    const changes = { system: { pool: { marks: value - counter(actor, COUNTERS.marks(id)) } } };
    const label = `${name}, ${t("pool.flag.marksLabel")}`;
    return editNumber(actor, { label, value: marks }, value, { item: id, changes });
  };
  const shown = Math.min(marks, MOST_PIPS);
  const aside = editing
    ? box(
        "stepper",
        numberInput({
          key: `marks-${id}`,
          label: t("pool.flag.marksLabel"),
          hideLabel: true,
          value: marks,
          min: 0,
          max: 999,
          onChange: setMarks,
        }),
      )
    : [
        marks > 0 && pips({ value: shown, max: shown, label: tn("pool.flag.marks", marks) }),
        editable &&
          (isCreated(actor) || marks > 0) &&
          button({
            key: `strike-${id}`,
            label: t("pool.flag.strike"),
            style: "quiet",
            run: () => strike(actor, id),
          }),
      ];
  const note = dotted(flag.bond && t("pool.flag.bond"), changes && marks > 0 && tn("pool.flag.marks", marks));
  return row({ label: name, note, open: openItem(item), aside: [changes && aside, remove] });
}

export function flagsSection(context: SheetContext): Content {
  const { actor, editable, editing } = context;
  const flags = flagsOf(actor).toSorted((a, b) => Number(a.struck) - Number(b.struck));
  const hasRoom = activeFlags(actor).length < fills.current.creationFlags;
  const byHand = !isCreated(actor) || (editing && mayRebuild(actor));
  const mayAdd = editable && (byHand ? hasRoom || editing : hasRoom && options.get().flagsChange);
  return section(
    text(t("pool.flag.all"), "muted"),
    flags.map((flag) => flagRow(context, flag)),
    mayAdd &&
      button({
        key: "add-flag",
        label: t("pool.flag.add"),
        style: "quiet",
        run: () => addFlag(actor, byHand),
      }),
  );
}
