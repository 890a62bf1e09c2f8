import { emblem } from "../../../play/look/emblem.ts";
import { lookPicker } from "../../../play/look/picker.ts";
import { silentDie } from "../../../play/rolls.ts";
import { lookFrom } from "../../../rules/common/look.ts";
import { nameKey } from "../../../rules/common/names.ts";
import type { Blueprint, Line } from "../../../rules/edges/creation.ts";
import { successOdds } from "../../../rules/edges/odds.ts";
import { GENDERS, type Choice } from "../../../rules/setting/index.ts";
import { ask } from "../../../ui/dialogs.ts";
import { choice, textInput } from "../../../ui/fields.ts";
import { percent } from "../../../ui/i18n.ts";
import { button, cluster, part, row, section, stack, text, tiles, type Content } from "../../../ui/parts.ts";
import { refreshViews } from "../../../ui/refresh.ts";
import { fieldLine, showsOdds } from "../parts.ts";
import { currentSetting } from "../play/setting.ts";
import { t, tn } from "../play/strings.ts";
import { choicesOf, rollChoice, withChoice, withGender } from "./lists.ts";
import * as rules from "../../../rules/edges/creation.ts";

/** The steps of creation, each typed, picked or rolled. */

export type Change = (changes: Partial<Blueprint>) => void;

/** A setting's list may have thousands of entries; the search finds the rest. */
const MOST_OFFERED = 100;
/** A longer answer is repeated in full under its field. */
const FITS_IN_FIELD = 36;
/** The height of a certainty, in pixels. */
const FULL_BAR = 50;

function pickFrom(title: string, choices: Choice[]): Promise<Choice | null> {
  const distinct = [...new Map(choices.map((entry) => [entry.name, entry])).values()];
  let search = "";
  const onChange = (typed: string) => {
    search = typed;
    refreshViews();
  };
  return ask({
    id: "edges-pick",
    title,
    present(answer) {
      const found = distinct.filter((entry) => nameKey(entry.text).includes(nameKey(search)));
      const offer = (entry: Choice, at: number) =>
        button({ key: `pick-${at}`, label: entry.name, hint: entry.description, run: () => answer(entry) });
      return section(
        textInput({ key: "search", label: t("edges.create.search"), value: search, onChange, live: true }),
        cluster(found.slice(0, MOST_OFFERED).map(offer)),
        found.length === 0 && text(t("edges.create.nothingFound"), "muted"),
        found.length > MOST_OFFERED && text(tn("edges.create.more", found.length - MOST_OFFERED), "muted"),
      );
    },
  });
}

const rollButton = (step: rules.Question, run: () => void) =>
  button({
    key: `roll-${step}`,
    label: t("edges.create.roll"),
    title: t("edges.create.rollStep", { step: t(`edges.step.${step}`) }),
    style: "small",
    repeatable: true,
    run,
  });

export function lineStep(line: Line, blueprint: Blueprint, change: Change): Content {
  const label = t(`edges.step.${line}`);
  const onChange = (value: string) => change({ [line]: value });
  const pick = async () => {
    const picked = await pickFrom(label, choicesOf(line, blueprint));
    if (picked) change(withChoice(line, blueprint, picked));
  };
  const field = fieldLine(
    textInput({
      key: `step-${line}`,
      label,
      placeholder: t(`edges.prompt.${line}`),
      value: blueprint[line],
      maxLength: rules.LINE_LIMIT,
      live: true,
      onChange,
    }),
    button({
      key: `list-${line}`,
      label: t("edges.create.pick"),
      title: t("edges.create.pickStep", { step: label }),
      style: "small",
      run: pick,
    }),
    rollButton(line, () => change(withChoice(line, blueprint, rollChoice(line, blueprint)))),
  );
  return stack(field, blueprint[line].length > FITS_IN_FIELD && text(blueprint[line], "muted"));
}

export const genderStep = (blueprint: Blueprint, change: Change): Content =>
  choice({
    key: "gender",
    label: t("edges.create.gender"),
    value: blueprint.gender ?? "",
    options: GENDERS.map((value) => ({ value, label: t(`edges.create.${value}`) })),
    onChange: (picked) =>
      change(
        withGender(
          blueprint,
          GENDERS.find((each) => each === picked && each !== blueprint.gender),
        ),
      ),
  });

export function lookStep({ look, name }: Blueprint, change: Change): Content {
  const value = look ?? lookFrom(name);
  return fieldLine(emblem(value), lookPicker({ value, onChange: (picked) => change({ look: picked }) }));
}

function spreadOdds(parameters: number[]): Content {
  const odds = successOdds(parameters, [], parameters.length);
  const bars = odds.map((chance) => ({ chance: percent(chance), height: Math.round(chance * FULL_BAR) }));
  const label = t("edges.create.odds");
  return [text(label, "muted"), part("edges/spread", { label, bars })];
}

export function spreadStep({ parameters }: Blueprint, change: Change): Content {
  const left = rules.pointsLeft(parameters);
  const items = currentSetting().parameters.map((name, box) => {
    const value = parameters[box] ?? rules.LOWEST_AT_START;
    const shift = (way: "lower" | "raise", by: number, disabled: string | false) =>
      button({
        key: `${way}-${box}`,
        label: by > 0 ? "+" : "−",
        title: t(`edges.create.${way}`, { name }),
        style: "small",
        repeatable: true,
        disabled,
        run: () => change({ parameters: parameters.with(box, value + by) }),
      });
    const range = t("edges.create.range", { min: rules.LOWEST_AT_START, max: rules.HIGHEST_AT_START });
    const below = cluster(
      shift("lower", -1, value <= rules.LOWEST_AT_START && range),
      shift("raise", 1, value >= rules.HIGHEST_AT_START ? range : left <= 0 && t("edges.create.allPlaced")),
    );
    return { label: name, value, below };
  });
  return stack(
    row({
      label: t("edges.step.parameters"),
      note: left > 0 ? tn("edges.create.left", left) : t("edges.create.allPlaced"),
      aside: rollButton("parameters", () => change({ parameters: rules.rollSpread(silentDie) })),
    }),
    tiles(items),
    showsOdds() && spreadOdds(parameters),
  );
}
