import { isHit, MAX_DICE, SIDES } from "../../../rules/pool/dice.ts";
import { chains, countDice, diceSources, type Ruleset, type Side } from "../../../rules/pool/index.ts";
import { numberInput } from "../../../ui/fields.ts";
import {
  button,
  cluster,
  dice,
  labelled,
  part,
  row,
  smallButton,
  text,
  type Content,
  type Die,
  type Part,
} from "../../../ui/parts.ts";
import type { GameItem } from "../../../world/records.ts";
import { t } from "../data/strings.ts";

/** A box styled as `.grani-pool-<style>`. */
export const box = (style: string, ...children: Content[]): Part =>
  part("parts/group", { style: `pool-${style}`, children });

export const shownDice = (faces: readonly number[], { explode, version }: Ruleset): Die[] =>
  faces.map((face) => ({ face, hit: isHit(face, version), special: explode && face === SIDES }));

/** A side's dice by source. Without `faces` they are not yet rolled; with them, each six leads its chain. */
export function diceBySource(side: Side, rules: Ruleset, tier: number, faces?: readonly number[]): Part {
  const thrown = faces && chains(faces, countDice(side, rules, tier), rules.explode);
  const lines = diceSources(side, rules, tier).map(({ kind, names, dice: count }) => {
    const blanks = Array.from({ length: Math.min(count, MAX_DICE) }, () => ({ face: null }));
    const label = kind === "pool" && names.length > 0 ? "poolBy" : kind;
    return box(
      "source",
      text(t(`pool.source.${label}`, { names: names.join(", ") }), "muted"),
      box(
        "chains",
        thrown ? thrown.splice(0, count).map((chain) => dice(SIDES, shownDice(chain, rules))) : dice(SIDES, blanks),
      ),
    );
  });
  return box(thrown ? "thrown" : "preview", lines);
}

/** A number from 0 to `max`, typed or stepped. `full` says why it can go no higher. */
export function stepper(field: {
  key: string;
  label: string;
  note: string;
  value: number;
  max: number;
  full: string;
  onChange: (value: number) => unknown;
}): Part {
  const { key, label, note, value, max, onChange } = field;
  const step = (name: "fewer" | "more", to: number, disabled: string | false) =>
    button({
      key: `${key}-${name}`,
      label: name === "more" ? "+" : "−",
      title: t(`pool.build.${name}`),
      style: "small",
      repeatable: true,
      disabled,
      run: () => onChange(to),
    });
  const aside = box(
    "stepper",
    step("fewer", value - 1, value <= 0 && t("pool.build.noneStaked")),
    numberInput({ key, label, value, onChange, min: 0, max, hideLabel: true }),
    step("more", value + 1, value >= max && field.full),
  );
  return row({ label, note, aside });
}

/** Entries of the compendium, each one click away. */
export const samplePicker = (
  items: readonly GameItem[],
  pick: (item: GameItem) => unknown,
  label = (item: GameItem) => item.name,
): Content =>
  items.length > 0 &&
  labelled(
    t("pool.samples"),
    cluster(items.map((item) => smallButton(`sample-${item.id}`, label(item), () => pick(item)))),
  );
