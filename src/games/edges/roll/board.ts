import { place, swapDice, type Placing } from "../../../rules/edges/dice.ts";
import { numberDraft } from "../../../ui/drafts.ts";
import { button, part, row, text, type Content, type Control } from "../../../ui/parts.ts";
import { t } from "../play/strings.ts";

export interface Board {
  /** Tells this board's picked-up die from another's. */
  id: string;
  dice: readonly number[];
  parameters: readonly number[];
  names: readonly string[];
  ticks?: readonly boolean[];
  placing: Placing;
  /** Without it the dice cannot be moved. */
  onChange?: (placing: number[]) => unknown;
}

const NO_DIE = -1;

/** Four dice on their parameters. Pressing one picks it up, and pressing another swaps the two. */
export function diceBoard({ id, dice, parameters, names, ticks, placing, onChange }: Board): Content {
  const { faces, hits } = place(dice, parameters, placing);
  const held = numberDraft(`${id}.held`, NO_DIE);
  const control = (key: string, die: number, title: string): Control => ({
    key,
    title,
    pressed: held.value === die,
    repeatable: true,
    run() {
      const other = held.value;
      if (other === NO_DIE) return held.onChange(die);
      held.clear();
      return other !== die && onChange?.(swapDice(placing, other, die));
    },
  });

  const boxes = placing.map((die, box) => {
    const result = t(hits[box] ? "edges.roll.hit" : "edges.roll.miss");
    const facts = { name: names[box] ?? "", limit: parameters[box] ?? 0, face: faces[box] ?? 0, result };
    const title = t("edges.roll.die", facts);
    return { ...facts, hit: hits[box], ticked: ticks?.[box], control: onChange && control(`die-${box}`, die, title) };
  });
  const spare = dice.findIndex((_, die) => !placing.includes(die));
  const [label, face] = [t("edges.roll.spare"), String(dice[spare])];
  return [
    part("edges/board", { boxes }),
    spare !== NO_DIE &&
      row({
        label: "",
        note: label,
        aside: onChange ? button({ ...control("die-spare", spare, `${label}: ${face}`), label: face }) : text(face),
      }),
    onChange && text(t("edges.roll.swapHint"), "muted"),
  ];
}
