import { actorByRef, refOf } from "../../play/actors.ts";
import { playedByMe } from "../../play/characters.ts";
import { amGM } from "../../play/people.ts";
import { publicRollHint } from "../../play/rolls.ts";
import { answerFields, askDraft, narrationDraft, sendingFields } from "../../play/words.ts";
import { LINE_LIMIT, type Figure } from "../../rules/evening/moves.ts";
import type { Call } from "../../rules/evening/procedure.ts";
import { sendDrafts, textDraft } from "../../ui/drafts.ts";
import { select, textInput } from "../../ui/fields.ts";
import type { Button, Content } from "../../ui/parts.ts";
import { composer, type Composer } from "../composer.ts";
import { dotted, t as story } from "../strings.ts";
import { callForm, callLink } from "./call-form.ts";
import type { EveningViews } from "./contract.ts";
import { figureOf } from "./evening.ts";
import { backToPosting, formLink, modeOf, voiceOf } from "./mode.ts";
import { personMet, valueOf } from "./outline.ts";
import { partsOf } from "./parts.ts";
import { pageOf, peopleIn } from "./people.ts";
import { closingForm, endSessionLink, openingForm, recapForm } from "./scene-forms.ts";
import { t } from "./strings.ts";
import type { Untold } from "./untold.ts";

/** Where anyone writes in a game with a GM. */

type Narration = NonNullable<Composer["narration"]>;

const narrationOf = ({ evening }: EveningViews, askId?: string): Narration => ({
  draft: askId ? askDraft(askId) : narrationDraft(evening.id),
  key: "scene-narration",
  label: t("evening.narration"),
  placeholder: t("evening.narration"),
});

export function answerForm(views: EveningViews, call: Call): Content {
  const actor = actorByRef(call.actor.id);
  const narration = narrationOf(views, call.id);
  const terms = valueOf(views.terms, call.terms);
  if (!actor) return null;
  const form = views.answer({ ...call, terms }, actor, () => narration.draft.value);
  const price = call.price && t("evening.call.price", { price: call.price });
  return composer({
    ...form,
    links: [
      ...(form.links ?? []),
      {
        key: "decline",
        label: t("evening.call.decline"),
        mayWait: true,
        run: () => views.evening.play({ type: "withdraw", target: call.id }),
      },
    ],
    title: `${actor.name}: ${call.what}`,
    prompt: dotted(views.terms.summary(terms), price, publicRollHint()),
    narration: { ...narration, placeholder: t("evening.call.how") },
  });
}

function voices(views: EveningViews): (Figure | undefined)[] {
  const { evening } = views;
  const own = playedByMe(evening.gameId).map(figureOf);
  if (!amGM()) return own.length > 0 ? own : [undefined];
  const returning = personMet(evening, voiceOf(evening).value);
  const people = [...peopleIn(views, partsOf(evening).at(-1)), ...(returning ? [pageOf(views, returning)] : [])];
  const byId = new Map([...people, ...own].map(({ id, name }) => [id, { id, name }]));
  return [undefined, ...byId.values()];
}

function gmLinks(views: EveningViews): Button[] {
  const { evening } = views;
  const sceneLink = evening.state.scene
    ? formLink(evening, "close", t("evening.scene.close"))
    : formLink(evening, "scene", t("evening.scene.new"));
  return [callLink(views), sceneLink, endSessionLink(views)];
}

function attemptForm({ evening }: EveningViews, actor: Figure, narration: Narration): Content {
  const [goal, { draft }] = [textDraft(`${evening.id}.goal`), narration];
  const send = () => evening.play({ type: "propose", actor, goal: goal.value }, { text: draft.value, draft });
  return composer({
    title: t("evening.attempt.title", { name: actor.name }),
    prompt: t("evening.attempt.prompt"),
    narration,
    body: textInput({ ...goal, key: "attempt-goal", label: t("evening.attempt.goal"), maxLength: LINE_LIMIT }),
    links: [backToPosting(evening)],
    isChosen: true,
    main: {
      key: "attempt-send",
      label: t("evening.attempt.send"),
      disabled: !goal.value.trim() && t("evening.attempt.needsGoal"),
      run: async () => (await sendDrafts(goal.name, send)) && modeOf(evening).clear(),
    },
  });
}

function postForm(views: EveningViews, untold?: Untold): Content {
  const { evening, party } = views;
  const askId = untold?.move.key;
  const narration = narrationOf(views, askId);
  const [all, picked] = [voices(views), voiceOf(evening)];
  const speaker = all.find((voice) => voice?.id === picked.value) ?? all[0];
  const mayAttempt = !amGM() && speaker !== undefined && party().some((actor) => refOf(actor) === speaker.id);
  if (mayAttempt && modeOf(evening).value === "attempt") return attemptForm(views, speaker, narration);
  const post = async () => {
    const { draft } = narration;
    const text = draft.value;
    const move = { type: "post", speaker, answers: askId, ...untold?.words.adds?.(untold.move.key) } as const;
    const clearSent = sendingFields(askId ? answerFields(askId) : []);
    if (await evening.play(move, { text, draft })) clearSent();
  };
  const letPass = askId && {
    key: "let-pass",
    label: t("evening.letPass"),
    mayWait: true,
    run: () => evening.play({ type: "letPass", result: askId }),
  };
  const options = all.map((voice) => ({ value: voice?.id ?? "", label: voice?.name ?? t("evening.narrator") }));
  const voiceField = { ...picked, value: speaker?.id ?? "", key: "voice", label: t("evening.voice"), options };
  return composer({
    title: speaker?.name ?? t("evening.narrator"),
    voice: all.length > 1 && select({ ...voiceField, hideLabel: true }),
    prompt: untold && dotted(amGM() && untold.move.actor?.name, untold.words.prompt),
    narration,
    body: untold?.words.fields?.(untold.move.key),
    links: [
      letPass || null,
      ...(amGM() ? (untold ? [callLink(views)] : gmLinks(views)) : []),
      mayAttempt && formLink(evening, "attempt", t("evening.attempt.open")),
    ],
    main: {
      key: "post",
      label: t("evening.post"),
      disabled: !narration.draft.value.trim() && story("story.needsWords"),
      run: post,
    },
  });
}

/** With `untold`, a post is the words of that result. */
export function eveningComposer(views: EveningViews, untold?: Untold): Content {
  const { evening } = views;
  const { session, scene } = evening.state;
  const mode = amGM() && modeOf(evening).value;
  if (mode === "call") return callForm(views, narrationOf(views));
  if (mode === "scene") return openingForm(views, narrationOf(views));
  if (mode === "close" && scene) return closingForm(views, scene);
  return amGM() && session.ended && !untold ? recapForm(views) : postForm(views, untold);
}
