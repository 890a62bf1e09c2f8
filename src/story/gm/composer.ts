import { actorByRef, refOf } from "../../play/actors.ts";
import { playedByMe } from "../../play/characters.ts";
import { narrationDraft } from "../../play/log/outbox.ts";
import { amGM } from "../../play/people.ts";
import { isPlayedByMe } from "../../play/players.ts";
import { publicRollHint } from "../../play/rolls.ts";
import { LINE_LIMIT, type Figure } from "../../rules/evening/moves.ts";
import type { Call } from "../../rules/evening/procedure.ts";
import { textDraft } from "../../ui/drafts.ts";
import { select, textInput } from "../../ui/fields.ts";
import type { Button, Content } from "../../ui/parts.ts";
import { composer, type Composer } from "../composer.ts";
import { dotted, t as story } from "../strings.ts";
import { callForm } from "./call-form.ts";
import type { EveningViews, Words } from "./contract.ts";
import { figureOf } from "./evening.ts";
import { backToPosting, modeOf } from "./mode.ts";
import { accountOf, outlineOf, peopleMet, valueOf } from "./outline.ts";
import { readyCharacterPicker } from "./ready-characters.ts";
import { closingForm, endSessionLink, openingForm, recapForm } from "./scene-forms.ts";
import { t } from "./strings.ts";

/** Where anyone writes in a game with a GM. */

/** A result further back than this many moves no longer asks for its words. */
const STILL_FRESH = 6;

const narrationOf = ({ evening }: EveningViews): NonNullable<Composer["narration"]> => ({
  draft: narrationDraft(evening.id),
  key: "scene-narration",
  label: t("evening.narration"),
  placeholder: t("evening.narration"),
});

export function answerForm(views: EveningViews, call: Call): Content {
  const actor = actorByRef(call.actor.id);
  const narration = narrationOf(views);
  const terms = valueOf(views.terms, call.terms);
  if (!actor) return null;
  const form = views.answer({ ...call, terms }, actor, () => narration.draft.value);
  const price = call.price && t("evening.call.price", { price: call.price });
  return composer({
    ...form,
    title: `${actor.name}: ${call.what}`,
    prompt: dotted(views.terms.summary(terms), price, publicRollHint()),
    narration: { ...narration, placeholder: t("evening.call.how") },
  });
}

/** The newest result that is waiting for this user's words. */
function owedWords(views: EveningViews): { key: string; words: Words } | undefined {
  const { evening } = views;
  for (const step of evening.log?.steps.slice(-STILL_FRESH).reverse() ?? []) {
    const { move } = step;
    if (move?.type !== "result" || outlineOf(evening).last(`told ${move.key}`)) continue;
    const words = accountOf(views, step)?.words;
    const actor = actorByRef(move.actor?.id ?? "");
    const isMine = words?.from === "gm" ? amGM() : actor !== undefined && isPlayedByMe(actor);
    if (words && isMine) return { key: move.key, words };
  }
  return undefined;
}

function voices({ evening }: EveningViews): (Figure | undefined)[] {
  const own = playedByMe(evening.gameId).map(figureOf);
  if (!amGM()) return own.length > 0 ? own : [undefined];
  const met = peopleMet(evening).map(({ id, name }) => ({ id, name }));
  return [undefined, ...met, ...own.filter(({ id }) => !met.some((person) => person.id === id))];
}

function gmLinks(views: EveningViews): Button[] {
  const mode = modeOf(views.evening);
  const link = (name: "call" | "scene" | "close", label: string) => ({
    key: `mode-${name}`,
    label,
    run: () => mode.onChange(name),
  });
  return [
    link("call", t("evening.call.open")),
    views.evening.state.scene ? link("close", t("evening.scene.close")) : link("scene", t("evening.scene.new")),
    endSessionLink(views),
  ];
}

function postForm(views: EveningViews): Content {
  const { evening, party } = views;
  const narration = narrationOf(views);
  const [all, picked, goal] = [voices(views), textDraft(`${evening.id}.voice`), textDraft(`${evening.id}.goal`)];
  const speaker = all.find((voice) => voice?.id === picked.value) ?? all[0];
  const mode = modeOf(evening);
  const mayAttempt = !amGM() && speaker !== undefined && party().some((actor) => refOf(actor) === speaker.id);
  const owed = owedWords(views);
  const post = async () => {
    const text = narration.draft.value;
    if (await evening.play({ type: "post", speaker, answers: owed?.key }, { text })) await owed?.words.onTold?.(text);
  };
  const needsWords = !narration.draft.value.trim() && story("story.needsWords");
  if (mayAttempt && mode.value === "attempt") {
    const run = async () => {
      if (!(await evening.play({ type: "propose", actor: speaker, goal: goal.value }, { text: narration.draft.value })))
        return;
      goal.clear();
      mode.clear();
    };
    return composer({
      title: t("evening.attempt.title", { name: speaker.name }),
      prompt: t("evening.attempt.prompt"),
      narration,
      body: textInput({ ...goal, key: "attempt-goal", label: t("evening.attempt.goal"), maxLength: LINE_LIMIT }),
      links: [backToPosting(evening)],
      main: {
        key: "attempt-send",
        label: t("evening.attempt.send"),
        disabled: !goal.value.trim() && t("evening.attempt.needsGoal"),
        run,
      },
    });
  }
  const options = all.map((voice) => ({ value: voice?.id ?? "", label: voice?.name ?? t("evening.narrator") }));
  return composer({
    title: speaker?.name ?? t("evening.narrator"),
    prompt: owed?.words.prompt,
    narration,
    body: [
      owed?.words.fields?.(),
      all.length > 1 &&
        select({
          ...picked,
          value: speaker?.id ?? "",
          key: "voice",
          label: t("evening.voice"),
          hideLabel: true,
          options,
        }),
    ],
    links: amGM()
      ? gmLinks(views)
      : [mayAttempt && { key: "mode-attempt", label: t("evening.attempt.open"), run: () => mode.onChange("attempt") }],
    main: { key: "post", label: t("evening.post"), disabled: needsWords, run: post },
  });
}

export function eveningComposer(views: EveningViews): Content {
  const { evening } = views;
  const { session, scene } = evening.state;
  const mode = amGM() && modeOf(evening).value;
  const [call] = evening.myCalls();
  if (evening.onOffer().length > 0) return readyCharacterPicker(evening);
  if (call) return answerForm(views, call);
  if (amGM() && session.ended) return recapForm(views);
  if (mode === "call") return callForm(views, narrationOf(views));
  if (mode === "scene") return openingForm(views, narrationOf(views));
  return mode === "close" && scene ? closingForm(views, scene) : postForm(views);
}
