import { myId } from "../../../foundry/users.ts";
import { button, type Button } from "../../../foundry/view/parts.ts";
import * as rules from "../../../rules/edges/scene/index.ts";
import type { Participant, Scene, SceneMove, Decision } from "../../../rules/edges/scene/index.ts";
import { aftermathForm, claimForm, drawForm } from "./forms/aftermath.ts";
import { placeForm, rollForm } from "./forms/climax.ts";
import { foresee, type Form, type SceneLog } from "./forms/form.ts";
import { goalForm, stakesForm } from "./forms/goals.ts";
import { blankDice, rollAndPlay } from "./play.ts";
import { t } from "./strings.ts";

/** This user's next move: as many of their consecutive steps as they can decide on at once. */
export interface Turn {
  forms: { part: Participant; form: Form }[];
  /** The form that the move ends with. */
  last: Pick<Form, "odds" | "alternatives">;
  dice: number;
  /** How the scene would stand afterwards, where no dice decide that. */
  outlook: Scene | null;
  submit: Button;
}

const FORMS = {
  goal: goalForm,
  stakes: stakesForm,
  roll: rollForm,
  place: placeForm,
  draw: drawForm,
  aftermath: aftermathForm,
  claim: claimForm,
};

/** A form ends where the player would want to see dice or a verdict before going on. */
function runsOn({ kind }: Decision, next: rules.Wait): boolean {
  return kind === "goal" ? next.step === "goal" : ["call", "stakes", "aftermath", "claim"].includes(kind);
}

const playSteps = (log: SceneLog, steps: Decision[]) => log.play({ kind: "play", steps }, { text: log.narration.value });

function openingForm(log: SceneLog, hasWord: boolean): Form {
  const speak = { label: t("edges.scene.form.speak"), hint: t("edges.scene.form.speakHint") };
  if (log.state.director !== myId()) return { ...speak, step: () => ({ kind: "speak" }) };
  const peace = { label: t("edges.scene.form.peace"), hint: t("edges.scene.form.peacePrice") };
  return {
    step: () => ({ kind: "call" }),
    label: t("edges.scene.form.callOnly"),
    alternatives: [
      hasWord &&
        button({ ...speak, key: "scene-speak", style: "wide", run: () => playSteps(log, [{ kind: "speak" }]) }),
      button({ ...peace, key: "scene-peace", style: "wide", run: () => playSteps(log, [{ kind: "peace" }]) }),
    ],
  };
}

function labelOf(last: Form, calls: boolean, steps: number, dice: number): string {
  if (dice > 0) return calls ? t("edges.scene.form.call") : last.label;
  // "No stakes" would be untrue of a move in which an earlier part has raised.
  return steps > 1 ? t("edges.scene.form.together") : last.label;
}

export function myTurn(log: SceneLog): Turn | null {
  const me = myId();
  const first = rules.waitingFor(log.state);
  const isOpening = first?.step === "speak" && (first.player === me || log.state.director === me);
  const opening = isOpening ? openingForm(log, first.player === me) : null;

  const forms: Turn["forms"] = [];
  const steps = opening ? [opening.step([])] : [];
  let scene = steps[0] ? foresee(log.state, steps[0], me) : log.state;
  while (scene) {
    const wait = rules.waitingFor(scene);
    const part = wait && rules.partOf(scene, wait.part);
    const previous = steps.at(-1);
    if (!part || wait.step === "speak" || wait.player !== me || (previous && !runsOn(previous, wait))) break;
    const earlier = [...steps];
    const form = FORMS[wait.step]({ scene, part, playInstead: (step) => playSteps(log, [...earlier, step]) });
    const step = form.step(blankDice(form.dice ?? 0));
    forms.push({ part, form });
    steps.push(step);
    scene = foresee(scene, step, me);
  }

  const all = [...(opening ? [opening] : []), ...forms.map(({ form }) => form)];
  const last = all.at(-1);
  if (!last) return null;
  const dice = all.reduce((sum, form) => sum + (form.dice ?? 0), 0);
  const move = (faces: number[]): SceneMove => {
    const left = [...faces];
    return { kind: "play", steps: all.map((form) => form.step(left.splice(0, form.dice ?? 0))) };
  };
  return {
    forms,
    last: opening ? { alternatives: opening.alternatives } : last,
    dice,
    outlook: dice === 0 ? scene : null,
    submit: {
      key: "scene-go",
      label: labelOf(last, opening !== null, forms.length, dice),
      hint: last.hint,
      disabled: log.whyNot({ kind: "play", steps }),
      run: () => rollAndPlay(log, dice, move, log.narration.value),
    },
  };
}
