import { myId } from "../../../play/people.ts";
import * as rules from "../../../rules/edges/scene/index.ts";
import type { Scene } from "../../../rules/edges/scene/index.ts";
import type { Post } from "../../../story/model.ts";
import { postPart } from "../../../story/post.ts";
import type { Sequence } from "../../../story/sequence.ts";
import { signatureOf } from "../../../story/speech.ts";
import { labelled, text, type Content } from "../../../ui/parts.ts";
import type { SceneLog } from "../play/scene-log.ts";
import { t, tn } from "../play/strings.ts";
import { runToldAt, withRun } from "./climax-posts.ts";
import { eventsOf, headingOf, type SceneStep } from "./move-text.ts";
import { postOf } from "./posts.ts";
import { verdictText } from "./scene-text.ts";
import { wordsPrompt } from "./words-wanted.ts";

/** What the table sees of a scene's moves. Posts, cards, alerts, copies and books all read a move through here. */

/** A step with only the events that this reader may know. A null reader is the whole table. */
export function asShown(now: Scene, step: SceneStep, reader: string | null = null): SceneStep {
  if (!rules.isByPost(now)) return step;
  const { after } = step;
  return { ...step, after: { ...after, beat: { ...after.beat, events: rules.eventsKnown(now, after, reader) } } };
}

/** Whether anything in the step is still sealed, be it only the dice that a skip has rolled. */
export const holdsSealed = (now: Scene, step: SceneStep): boolean =>
  rules.isSealed(now, step.id) || (step.move?.kind === "skip" && now.sealed.some(({ move }) => move === step.id));

/** Standing orders are nobody else's business, and nor is how many rolls it took to finish a sealed climax. */
export function isUnseen(now: Scene, step: SceneStep): boolean {
  if (!rules.isByPost(now)) return false;
  if (step.move?.kind === "orders") return eventsOf(step).every(({ kind }) => kind === "orders" || kind === "sealed");
  const isHalfMade = eventsOf(step).some((event) => event.kind === "sealed" && !step.after.moved.includes(event.part));
  return rules.isSealed(now, step.id) && isHalfMade && step.after.round === step.before.round;
}

/** Its author still reads a sealed move, but only in `extra`, which never leaves their window. */
function sealedPost(log: SceneLog, step: SceneStep): Post | undefined {
  const { id, by } = step;
  const own = by === myId() && postOf(log, asShown(log.state, step, by));
  if (!own && isUnseen(log.state, step)) return undefined;
  return {
    ...signatureOf(step),
    kind: "event",
    text: `${headingOf(step)}: ${t("edges.scene.event.sealed")}`,
    extra: own && labelled(t("edges.scene.post.onlyYou"), postPart({ ...own, id: `${id}-own` }, { scene: log.id })),
  };
}

/** `run` are all the steps that the post tells of, this one among them. */
export function shownPost(log: SceneLog, step: SceneStep, run = [step]): Post | undefined {
  if (rules.isSealed(log.state, step.id)) return sealedPost(log, step);
  if (isUnseen(log.state, step)) return undefined;
  const shown = withRun(
    step,
    run.map((each) => asShown(log.state, each)),
  );
  const post = postOf(log, shown);
  return post.kind === "speech" ? { ...post, extra: wordsPrompt(log, shown) } : post;
}

/** A move with nothing in it is folded away as bookkeeping, so while it is the newest the composer asks for its words. */
export function foldedPrompt(log: SceneLog): Content {
  const step = log.steps.at(-1);
  return step && shownPost(log, step)?.kind === "bookkeeping" && wordsPrompt(log, step);
}

/** A verdict is the scene's, and not a line of whoever happened to move last. By how much it was won is no matter for the book. */
export const verdictPosts = (step: SceneStep): Post[] =>
  eventsOf(step)
    .filter((event) => event.kind === "verdict")
    .map(({ verdict }) => ({
      ...signatureOf(step),
      id: `${step.id}-${verdict.kind}`,
      kind: "event",
      text: verdictText(step.after, { ...verdict, extra: 0 }),
      extra: verdict.extra > 0 && text(tn("edges.scene.verdict.extra", verdict.extra), "muted"),
    }));

/** One place for each step, and one for each verdict after the step that brought it. */
export function postsOf(log: SceneLog): Sequence<Post> {
  const verdicts = log.steps
    .flatMap((step, index) =>
      step.after.verdict === step.before.verdict ? [] : verdictPosts(step).map((post) => ({ post, index })),
    )
    .map(({ post, index }, earlier) => ({ post, place: index + earlier + 1 }));
  const postAt = (place: number) => {
    const [step, run] = [log.steps[place], runToldAt(log.steps, place, ({ id }) => !rules.isSealed(log.state, id))];
    return step && run && shownPost(log, step, run);
  };
  return {
    length: log.steps.length + verdicts.length,
    at(wanted) {
      const verdict = verdicts.find(({ place }) => place === wanted);
      return verdict?.post ?? postAt(wanted - verdicts.filter(({ place }) => place < wanted).length);
    },
  };
}
