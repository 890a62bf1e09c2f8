import { newId, refOf } from "../../../play/actors.ts";
import { rollsInPublic, throwDice } from "../../../play/rolls.ts";
import { AWARDS, type Award } from "../../../rules/after-pie/counters.ts";
import { award } from "../../../rules/after-pie/growth.ts";
import { ask } from "../../../ui/dialogs.ts";
import { textDraft } from "../../../ui/drafts.ts";
import { choice, multiChoice, numberInput, textInput } from "../../../ui/fields.ts";
import { listOf } from "../../../ui/i18n.ts";
import { refuse } from "../../../ui/notify.ts";
import { button, columns, section } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { awardTitle, give } from "../award-card.ts";
import { isPublic } from "../character.ts";
import { awardCard, evening } from "../logs.ts";
import { t } from "../strings.ts";
import { whyNot } from "../wording.ts";

interface Form {
  who: string[];
  what: Award;
  amount: number;
}

/** The typed amount, or a d20 of good or bad karma. */
type Choice = "typed" | "good" | "bad";

const reason = () => textDraft("afterPie.award");

function present(actors: GameActor[], form: Form, answer: (choice: Choice) => unknown) {
  const nobody = form.who.length === 0 && t("afterPie.award.nobody");
  const rolled = (key: "good" | "bad") =>
    button({ key: `karma-${key}`, label: t(`afterPie.award.${key}`), disabled: nobody, run: () => answer(key) });
  return section(
    actors.length > 1 &&
      multiChoice({
        key: "who",
        label: t("afterPie.award.who"),
        value: form.who,
        options: actors.map((actor) => ({ value: refOf(actor), label: actor.name })),
        onChange: (who) => (form.who = who),
      }),
    choice({
      key: "what",
      label: t("afterPie.award.what"),
      hint: t(`afterPie.award.hint.${form.what}`),
      value: form.what,
      options: AWARDS.map((value) => ({ value, label: t(`afterPie.counter.${value}`) })),
      onChange: (what) => (form.what = what),
    }),
    numberInput({
      key: "amount",
      label: t("afterPie.award.amount"),
      value: form.amount,
      min: -999,
      max: 999,
      onChange: (amount) => (form.amount = amount),
    }),
    textInput({ key: "reason", label: t("afterPie.award.reason"), maxLength: 200, ...reason() }),
    button({
      key: "confirm",
      label: t("afterPie.award.confirm"),
      style: "primary",
      disabled: nobody,
      run() {
        const problem = whyNot(award(form.who, form.what, form.amount));
        return problem ? refuse(problem) : answer("typed");
      },
    }),
    form.what === "karma" && columns(rolled("good"), rolled("bad")),
  );
}

/** The GM gives life experience, karma or fame to some of these actors. */
export async function askAward(actors: GameActor[]): Promise<unknown> {
  const form: Form = { who: actors.map(refOf), what: "experience", amount: 1 };
  const title = t("afterPie.award.title");
  const chosen = await ask<Choice>({
    id: "pie-award",
    title,
    about: actors.length === 1 ? actors[0] : undefined,
    present: (answer) => present(actors, form, answer),
  });
  if (!chosen) return false;

  const roll = chosen === "typed" ? undefined : await throwDice({ formula: "1d20" }, { kind: "afterPie.karma" });
  if (roll === null) return false;
  const rolls = roll ? [roll] : [];
  const [die] = roll?.faces ?? [];
  const amount = die === undefined ? form.amount : chosen === "good" ? die : -die;
  const [key, receivers] = [`afterPie-award-${newId()}`, actors.filter((actor) => form.who.includes(refOf(actor)))];
  const names = listOf(receivers.filter(isPublic).map(({ name }) => name));
  const isOpen = !roll || rollsInPublic();
  const withheld = !isOpen && names ? { key, actors: receivers.map(refOf) } : undefined;
  const data = { names, what: form.what, amount, die, reason: reason().value.trim(), withheld };
  if (!withheld && !(await give(receivers, key, data))) return false;
  reason().clear();
  if (!names) return true;
  const plain = `${names}: ${awardTitle(data)}\n\n${data.reason}`;
  const posted = await awardCard.post(data, { plain, rolls, visibility: isOpen ? "public" : "chosen" });
  return posted && isOpen && evening.record({ key: newId(), data: { is: "award", award: data } });
}
