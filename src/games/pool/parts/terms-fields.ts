import { fills, type Ruleset, type Terms } from "../../../rules/pool/index.ts";
import { HORDE_DIFFICULTIES, termsSchema, usualTerms } from "../../../rules/pool/task.ts";
import { draft, type Draft } from "../../../ui/drafts.ts";
import { check, choice, select } from "../../../ui/fields.ts";
import { columns, type Content } from "../../../ui/parts.ts";
import { t, tierOptions } from "../data/strings.ts";

const FOES = ["none", "hits", "faces"] as const;

/** Without whatever the options have switched off. */
export const allowedTerms = (terms: Terms, rules: Ruleset): Terms => ({
  ...terms,
  tier: rules.tiers ? terms.tier : 0,
  horde: rules.hordes ? terms.horde : null,
});

/** Terms being picked. */
export function termsDraft(name: string, rules: Ruleset, initial: Terms | null = null): Draft<Terms> {
  const stored = draft(`pool.terms.${name}`, termsSchema, initial ?? usualTerms());
  return {
    ...stored,
    get value() {
      return allowedTerms(stored.value, rules);
    },
  };
}

export function termsFields(
  terms: { value: Terms; onChange: (terms: Terms) => unknown },
  rules: Ruleset,
  prefix = "",
): Content {
  const { difficulty, tier, allowLower, horde } = terms.value;
  const set = (changes: Partial<Terms>) => terms.onChange({ ...terms.value, ...changes });
  const difficulties = fills.of(rules.version).difficulties.map((value) => ({
    value,
    label: String(value),
    disabled: horde && !HORDE_DIFFICULTIES.includes(value) && t("pool.refusal.hordeDifficulty"),
  }));
  const setFoes = (foes: (typeof FOES)[number]) =>
    set(
      foes === "none"
        ? { horde: null }
        : { horde: foes, difficulty: Math.min(difficulty, Math.max(...HORDE_DIFFICULTIES)) },
    );
  return [
    choice<number>({
      key: `${prefix}difficulty`,
      label: t("pool.terms.difficulty"),
      value: difficulty,
      options: difficulties,
      onChange: (value) => set({ difficulty: value }),
    }),
    (rules.tiers || rules.hordes) &&
      columns(
        rules.tiers &&
          select({
            key: `${prefix}tier`,
            label: t("pool.terms.tier"),
            value: tier,
            options: tierOptions(),
            onChange: (value) => set({ tier: value }),
          }),
        rules.hordes &&
          select({
            key: `${prefix}horde`,
            label: t("pool.terms.horde"),
            value: horde ?? "none",
            options: FOES.map((value) => ({ value, label: t(`pool.horde.${value}`) })),
            onChange: setFoes,
          }),
      ),
    tier > 0 &&
      check({
        key: `${prefix}allow-lower`,
        label: t("pool.terms.allowLower"),
        value: allowLower,
        onChange: (value) => set({ allowLower: value }),
      }),
  ];
}
