import * as v from "valibot";
import { CLOCK_SIZES } from "../../rules/heroes/index.ts";
import type { Piece } from "../../story/gm/contract.ts";
import { dotted } from "../../story/strings.ts";
import { choice, textArea, textInput } from "../../ui/fields.ts";
import { columns } from "../../ui/parts.ts";
import { startClock } from "./new-clock.ts";
import { t, tn } from "./strings.ts";

const words = v.optional(v.string(), "");
const schema = v.object({
  goal: words,
  opponent: words,
  cost: words,
  size: v.optional(v.picklist(CLOCK_SIZES), CLOCK_SIZES[0]),
  segments: v.optional(v.array(v.string()), []),
});

/** A conflict that the GM has prepared. */
export const conflict: Piece<v.InferOutput<typeof schema>> = {
  schema,
  title: () => t("heroes.conflict.title"),
  summary: ({ size, opponent, goal }) => dotted(tn("heroes.newClock.segments", size), opponent, goal),
  play: (name, value, prepared) => startClock({ name, ...value }, prepared),
  fields(value, onChange, key) {
    const line = (name: "goal" | "opponent" | "cost") =>
      textInput({
        key: `${key}-${name}`,
        label: t(`heroes.conflict.${name}`),
        value: value[name],
        maxLength: 200,
        onChange: (typed) => onChange({ ...value, [name]: typed }),
      });
    const options = CLOCK_SIZES.map((size) => ({ value: size, label: String(size) }));
    return [
      columns(line("opponent"), line("goal")),
      choice({
        key: `${key}-size`,
        label: t("heroes.newClock.size"),
        value: value.size,
        options,
        onChange: (size) => onChange({ ...value, size }),
      }),
      textArea({
        key: `${key}-segments`,
        label: t("heroes.conflict.segments"),
        rows: value.size,
        value: value.segments.join("\n"),
        onChange: (typed) => onChange({ ...value, segments: typed.split("\n") }),
      }),
      line("cost"),
    ];
  },
};
