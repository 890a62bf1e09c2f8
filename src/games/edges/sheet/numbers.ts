import type { SheetContext } from "../../../play/game.ts";
import { LINE_LIMIT } from "../../../rules/edges/creation.ts";
import { HIGHEST_IN_PLAY, LOWEST_IN_PLAY } from "../../../rules/edges/numbers.ts";
import { gameFills } from "../../../rules/edges/table/index.ts";
import { numberInput, textInput } from "../../../ui/fields.ts";
import {
  button,
  cluster,
  columns,
  labelled,
  part,
  pips,
  smallButton,
  text,
  tiles,
  type Content,
} from "../../../ui/parts.ts";
import { numberBox } from "../parts.ts";
import { characterData } from "../play/data.ts";
import { figureNow } from "../play/figure.ts";
import { currentSetting } from "../play/setting.ts";
import { t } from "../play/strings.ts";
import { currentTable } from "../play/table-log.ts";
import { changeGoal, editNumber, editTick, rewordGoal, tickCount } from "./edits.ts";

const RANGE = { min: LOWEST_IN_PLAY, max: HIGHEST_IN_PLAY };

function goal({ actor, editing }: SheetContext): Content {
  const label = t("edges.sheet.goalProgress", { count: tickCount(actor) });
  const value = characterData.read(actor).goal.text;
  if (!editing) return labelled(label, text(value || t("edges.sheet.noGoal"), value ? "quote" : "muted"));
  const onChange = (typed: string) => rewordGoal(actor, typed.trim());
  return [
    textInput({ key: "goal", label, hint: t("edges.sheet.rewordHint"), value, maxLength: LINE_LIMIT, onChange }),
    cluster(smallButton("change-goal", t("edges.sheet.changeGoal"), () => changeGoal(actor))),
  ];
}

export function characterNumbers(context: SheetContext): Content {
  const { actor, editing } = context;
  const { parameters: values, goal: held } = figureNow(actor);
  const boxes = currentSetting().parameters.map((label, box) => ({
    label,
    box,
    value: values[box] ?? 0,
    ticked: held?.ticks[box] ?? false,
  }));
  const shown = ({ label, value, ticked }: (typeof boxes)[number]) => {
    const mark = { boxes: [ticked], label: t(ticked ? "edges.sheet.ticked" : "edges.sheet.unticked") };
    return { label, value, below: part("edges/ticks", mark) };
  };
  const edited = ({ label, box, value, ticked }: (typeof boxes)[number]) =>
    numberBox(
      numberInput({
        key: `parameter-${box}`,
        label,
        value,
        ...RANGE,
        onChange: (to) => editNumber(actor, box, label, to),
      }),
      button({
        key: `tick-${box}`,
        label: ticked ? "☑" : "☐",
        title: t("edges.sheet.tick", { label }),
        style: "small",
        pressed: ticked,
        run: () => editTick(actor, box, label, !ticked),
      }),
    );
  return [goal(context), editing ? columns(boxes.map(edited)) : tiles(boxes.map(shown))];
}

export function factionNumbers({ actor, editing }: SheetContext): Content {
  const [label, value] = [t("edges.sheet.influence"), figureNow(actor).parameters[0] ?? 0];
  const { factionExit } = gameFills(currentTable());
  const track = pips({ value, max: factionExit.won, label: t("edges.sheet.influenceOf", { value }) });
  return [
    editing
      ? numberInput({ key: "influence", label, value, ...RANGE, onChange: (to) => editNumber(actor, 0, label, to) })
      : tiles([{ label, value, below: track }]),
    text(t("edges.sheet.influenceHint", factionExit), "muted"),
  ];
}
