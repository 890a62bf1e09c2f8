import type { Figure, SceneOpening } from "../../../rules/edges/model.ts";
import * as rules from "../../../rules/edges/scene/index.ts";
import type { Decision, Scene, SceneMove } from "../../../rules/edges/scene/index.ts";
import { t } from "../play/strings.ts";

/**
 * The lesson's one scene. The dice are set so that, whatever else the learner chooses, the first roll loses to the
 * ferryman's three successes and the reroll beats them.
 */

export const HERO = "courier";
/** Both the figure and the player behind it. */
export const FERRYMAN = "ferryman";

/** A fifth die, if one is bought, is the last of its list. */
const LEARNERS_DICE: Partial<Record<Decision["kind"], number[]>> = {
  goal: [5, 9],
  roll: [8, 10, 7],
  reroll: [6, 4, 2, 3, 9],
};

function figure(id: typeof HERO | typeof FERRYMAN, parameters: number[], states: Figure["states"]): Figure {
  return {
    id,
    name: t(`edges.lesson.${id}.name`),
    kind: id === HERO ? "personal" : "shared",
    parameters,
    parameterNames: t("edges.lesson.parameters").split("|"),
    aspects: (["concept", "flaw"] as const).map((kind) => ({
      id: `${id}-${kind}`,
      kind,
      name: t(`edges.lesson.${id}.${kind}`),
    })),
    states,
    goal: { id: "goal", ticks: [false, false, false, false], dealTickUsed: false },
  };
}

export const openingFor = (learner: { id: string; name: string }): SceneOpening => ({
  kind: "faceOff",
  title: t("edges.lesson.scene.title"),
  question: t("edges.lesson.scene.question"),
  director: FERRYMAN,
  players: [{ id: FERRYMAN, name: t("edges.lesson.ferryman.name") }, learner].map((player) => ({
    ...player,
    tokens: 2,
  })),
  cast: [
    { player: FERRYMAN, figure: figure(FERRYMAN, [5, 4, 4, 3], []) },
    {
      player: learner.id,
      figure: figure(HERO, [3, 6, 4, 3], [{ id: "seal", name: t("edges.lesson.courier.state"), polarity: "positive" }]),
    },
  ],
  options: { tickNeedsSuccess: true, arsenalUses: 1 },
});

/** His next move, or null if it is not his. */
export function ferrymansMove(scene: Scene): { steps: Decision[]; text: string } | null {
  const part = FERRYMAN;
  const goal = { text: t("edges.lesson.ferryman.goal"), outcome: null };
  switch (rules.waitingFor(scene, FERRYMAN)?.step) {
    case "speak":
      return scene.spoken.length === 0
        ? { steps: [{ kind: "speak" }], text: t("edges.lesson.ferryman.opens") }
        : {
            steps: [{ kind: "call" }, { kind: "goal", part, goal, dice: [3, 8] }],
            text: t("edges.lesson.ferryman.calls"),
          };
    case "stakes":
      return { steps: [{ kind: "stakes", part, uses: [], raise: null }], text: t("edges.lesson.ferryman.waits") };
    case "roll":
      return {
        steps: [
          { kind: "roll", part, fifth: null, dice: [2, 4] },
          { kind: "place", part, placing: [3, 0, 2, 1] },
        ],
        text: t("edges.lesson.ferryman.rolls"),
      };
    case "aftermath":
      return {
        steps: [{ kind: "aftermath", part, strikes: rules.strikeChoices(scene), lower: null }],
        text: t("edges.lesson.ferryman.loses"),
      };
    default:
      return null;
  }
}

export type Beat = "speak" | "goal" | "stakes" | "roll" | "reroll" | "place" | "claim";

/** What the learner is at. Null once the scene is over. */
export function beatOf(scene: Scene): Beat | null {
  const step = rules.waitingFor(scene)?.step;
  if (step === undefined || step === "draw" || step === "aftermath") return null;
  return step === "place" && !rules.partOf(scene, HERO)?.rerolled ? "reroll" : step;
}

export const diceFor = (beat: Beat, count: number): number[] => LEARNERS_DICE[beat]?.slice(0, count) ?? [];

/** Why a legal move would take the learner off the path. */
export function strays(scene: Scene, move: SceneMove): string | null {
  const [step] = move.kind === "play" ? move.steps : [];
  const hero = rules.partOf(scene, HERO);
  if (step?.kind === "stakes" && !step.raise) return t("edges.lesson.must.raise");
  if (step?.kind !== "place" || !hero) return null;
  if (!hero.rerolled) return t("edges.lesson.must.reroll");
  const misses = step.placing.some((die, box) => (hero.dice[die] ?? 0) > (hero.figure.parameters[box] ?? 0));
  return misses ? t("edges.lesson.must.place") : null;
}
