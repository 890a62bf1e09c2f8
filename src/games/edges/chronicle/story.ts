import type { SceneLog } from "../scene/forms/form.ts";
import { headingOf, linesOf } from "../scene/move-text.ts";
import { titleOf } from "../scene/scene-text.ts";
import type { Story } from "./formats.ts";

export const storyOf = ({ state, steps }: SceneLog): Story => ({
  title: titleOf(state),
  question: state.opening.question,
  passages: steps.map((step) => ({ heading: headingOf(step), narration: step.text, facts: linesOf(step) })),
});
