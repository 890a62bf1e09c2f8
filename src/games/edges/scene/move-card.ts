import { myId } from "../../../foundry/users.ts";
import { button, dice, row, section, stack, text, type Content } from "../../../foundry/view/parts.ts";
import { bestPlacing, BOXES, place, type Placed } from "../../../rules/edges/dice.ts";
import { partOf, type SceneEvent } from "../../../rules/edges/scene/index.ts";
import type { SceneLog } from "./forms/form.ts";
import { mendNarration } from "./narration.ts";
import { t } from "./strings.ts";
import { eventsOf, headingOf, lineOf, linesOf, partIn, voiceOf, type SceneStep } from "./move-text.ts";
import { titleOf } from "./scene-text.ts";

export const placedDice = ({ faces, hits }: Placed, score: number): Content =>
  dice(
    10,
    faces.map((face, box) => ({ face, hit: hits[box] })),
    `= ${score}`,
  );

/** Dice not yet placed, with those marked that the best placing would count. */
export function looseDice(faces: readonly number[], parameters: readonly number[]): Content {
  const placing = bestPlacing([...faces, ...BOXES.map(() => 10)], parameters);
  const { hits } = place(faces, parameters, placing);
  return (
    faces.length > 0 &&
    dice(
      10,
      faces.map((face, die) => ({ face, hit: hits[placing.indexOf(die)] })),
    )
  );
}

const showsDice = (event: SceneEvent) => event.kind === "dice" || event.kind === "placed";

/** One move, in short. */
export function recordOf(log: SceneLog, step: SceneStep, withEnding = true): Content {
  const voice = voiceOf(step);
  const ownDice = eventsOf(step)
    .filter(showsDice)
    .filter((event) => partIn(event) === voice);
  const drawn = ownDice.map((event) => lineOf(step, event));
  const shown = ownDice.at(-1);
  const parameters = partOf(step.before, voice)?.figure.parameters ?? [];
  const mend = { key: `mend-${step.id}`, label: "✎", title: t("edges.scene.more.mendTitle") };
  return section(
    row({
      label: step.move ? headingOf(step) : titleOf(step.after),
      aside: [
        shown && (shown.kind === "placed" ? placedDice(shown.placed, shown.score) : looseDice(shown.dice, parameters)),
        step.by === myId() && button({ ...mend, style: "quiet", run: () => mendNarration(log, step) }),
      ],
    }),
    text(step.text, "narration"),
    stack(linesOf(step, withEnding).map((line) => !drawn.includes(line) && text(line, "muted"))),
  );
}
