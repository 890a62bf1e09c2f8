import { myId } from "../../../play/people.ts";
import type { Decision, Participant, Scene, SceneMove } from "../../../rules/edges/scene/index.ts";
import { dotted } from "../../../story/strings.ts";
import type { Button } from "../../../ui/parts.ts";
import type { SceneLog } from "../play/scene-log.ts";
import { t } from "../play/strings.ts";
import { aftermathForm, drawForm } from "./forms/aftermath.ts";
import { claimForm } from "./forms/claim.ts";
import { placeForm, rollForm } from "./forms/climax.ts";
import { foresee, type Form } from "./forms/form.ts";
import { goalForm, stakesForm } from "./forms/goals.ts";
import { openingForm } from "./forms/opening.ts";
import { ordersForm, type OrdersForm } from "./forms/orders.ts";
import { blankDice, rollAndPlay } from "./play.ts";
import { playerIn } from "./scene-text.ts";
import * as rules from "../../../rules/edges/scene/index.ts";

/** This user's next move: as many of their consecutive steps as they can decide on at once. */
export interface Turn {
  forms: { part: Participant; form: Form; orders: OrdersForm | null }[];
  /** The form that the move ends with. */
  last: Pick<Form, "fields" | "odds" | "alternatives">;
  /** What the round asks. */
  prompt: string;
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

/** Where a scene is played: in its log, or in the lesson. */
export interface Stage {
  state: Scene;
  whyNot: (move: SceneMove) => string | null;
  /** Rolls so many dice, and makes the move that holds them. */
  play: (dice: number, move: (faces: number[]) => SceneMove) => Promise<unknown>;
}

const playSteps = (stage: Stage, steps: Decision[]) => stage.play(0, () => ({ kind: "play", steps }));

function labelOf(last: Form, calls: boolean, steps: number, dice: number): string {
  if (dice > 0) return calls ? t("edges.scene.form.call") : last.label;
  // "No stakes" would be untrue of a move in which an earlier part has raised.
  return steps > 1 ? t("edges.scene.form.together") : last.label;
}

function promptOf(scene: Scene, step: rules.Wait["step"] | "call"): string {
  const { kind } = scene.opening;
  if (step === "goal" && scene.rounds[0] === "goals") return t("edges.scene.prompt.announced");
  if (kind === "faceOff" || (step !== "speak" && step !== "roll" && step !== "call"))
    return t(`edges.scene.prompt.${step}`);
  if (rules.isOffer(scene.opening)) return t("edges.scene.prompt.offer");
  return t(`edges.scene.prompt.${rules.mayNamePrice(scene, myId()) ? "faction" : kind}`);
}

export function turnOn(stage: Stage): Turn | null {
  const me = myId();
  const known = rules.asKnownTo(stage.state, me);
  const first = rules.waitingFor(known, me) ?? rules.waitingFor(known);
  const opening = first?.step === "speak" ? openingForm(known, (step) => playSteps(stage, [step])) : null;
  const isSealed = rules.isSealedRound(known);

  const forms: Turn["forms"] = [];
  const steps = opening ? [opening.step([])] : [];
  let scene = steps[0] ? foresee(known, steps[0], me) : known;
  while (scene) {
    // What follows a sealed round hangs on moves that this player has not seen.
    if (isSealed && scene.round !== known.round) break;
    const wait = rules.waitingFor(scene, me);
    const part = wait && rules.partOf(scene, wait.part);
    const previous = steps.at(-1);
    if (!part || wait.step === "speak" || (previous && !runsOn(previous, wait))) break;
    const earlier = [...steps];
    const form = FORMS[wait.step]({ scene, part, playInstead: (step) => playSteps(stage, [...earlier, step]) });
    const step = form.step(blankDice(form.dice ?? 0));
    forms.push({
      part,
      form,
      orders: wait.step === "goal" || wait.step === "stakes" ? ordersForm({ scene, part }) : null,
    });
    steps.push(step);
    scene = foresee(scene, step, me);
  }

  const all = [...(opening ? [opening] : []), ...forms.map(({ form }) => form)];
  const last = all.at(-1);
  if (!first || !last) return null;
  const dice = all.reduce((sum, form) => sum + (form.dice ?? 0), 0);
  const orders = forms.flatMap((each) => each.orders?.step ?? []);
  const move = (faces: number[]): SceneMove => {
    const left = [...faces];
    return { kind: "play", steps: [...orders, ...all.map((form) => form.step(left.splice(0, form.dice ?? 0)))] };
  };
  // Past the goals, who is next may hang on how the dice fall.
  const next =
    scene && !rules.isByPost(known) && (dice === 0 || steps.at(-1)?.kind === "goal")
      ? rules.waitingFor(scene)?.player
      : null;
  const { isContested } = rules.kindRules(stage.state);
  const label = labelOf(last, isContested && opening !== null, forms.length, dice);
  // Rolling for a Deal accepts its price, and the button must say so first.
  const bargain = !isContested && forms.length > 0 ? opening?.label : undefined;
  return {
    forms,
    last: { ...last, alternatives: (opening ?? last).alternatives },
    prompt: promptOf(stage.state, steps[0]?.kind === "call" && forms.length > 0 ? "call" : first.step),
    dice,
    outlook: dice === 0 && !isSealed ? scene : null,
    submit: {
      key: "scene-go",
      label: bargain ?? label,
      hint: dotted(
        bargain && label,
        last.hint,
        isSealed && t("edges.scene.post.sealedHint"),
        next && next !== me && t("edges.scene.form.next", { player: playerIn(stage.state, next) }),
      ),
      disabled: all.find(({ lacks }) => lacks)?.lacks ?? stage.whyNot({ kind: "play", steps: [...orders, ...steps] }),
      run: () => stage.play(dice, move),
    },
  };
}

export const myTurn = (log: SceneLog): Turn | null =>
  turnOn({
    state: log.state,
    whyNot: (move) => log.whyNot(move),
    play: (dice, move) => rollAndPlay(log, dice, move, { text: log.narration.value }),
  });
