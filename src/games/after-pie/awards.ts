import { actorByRef, newId, refOf } from "../../play/actors.ts";
import { isRecorded } from "../../play/ledger/ledger.ts";
import { recordEffects } from "../../play/ledger/settle.ts";
import { amGM } from "../../play/people.ts";
import { throwDice } from "../../play/rolls.ts";
import { add, AWARDS, type Award } from "../../rules/after-pie/counters.ts";
import { award } from "../../rules/after-pie/growth.ts";
import { ask } from "../../ui/dialogs.ts";
import { textDraft } from "../../ui/drafts.ts";
import { choice, multiChoice, numberInput, textInput } from "../../ui/fields.ts";
import { listOf, signed } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { button, columns, dice, header, row, section, text, type Content } from "../../ui/parts.ts";
import type { DiceRoll, GameActor } from "../../world/records.ts";
import { isPublic } from "./character.ts";
import { awardCard, decision, evening, type Awarded } from "./logs.ts";
import { t, whyNot } from "./strings.ts";

/** The GM gives life experience, karma or fame. */

const awardTitle = ({ what, amount }: Awarded) => `${t(`afterPie.counter.${what}`)} ${signed(amount)}`;

export const awardLine = (awarded: Awarded): string => `${awarded.names}: ${awardTitle(awarded)}`;

const effectsOf = (actors: GameActor[], { what, amount }: Pick<Awarded, "what" | "amount">) =>
  actors.map((actor) => add(refOf(actor), what, amount));

/** Puts a hidden roll on the sheets. Its die and its reason stay hidden. */
function giveButton({ withheld, ...awarded }: Awarded): Content {
  if (!withheld || !amGM() || decision(withheld.key)) return null;
  const { key, actors } = withheld;
  // Format 2 wrote it to each ledger under this key.
  const owed = actors.flatMap((ref) => actorByRef(ref) ?? []).filter((actor) => !isRecorded(actor, key));
  if (owed.length === 0) return null;
  return button({
    key: "give-award",
    label: t("afterPie.award.confirm"),
    hint: t("afterPie.award.withheld"),
    style: "primary",
    run: () => evening.record({ key, decides: key, data: { is: "hiddenAward" }, effects: effectsOf(owed, awarded) }),
  });
}

export const presentAward = (awarded: Awarded): Content => [
  header({ title: awardTitle(awarded) }),
  section(
    row({ label: awarded.names, aside: awarded.die && dice(20, [{ face: awarded.die }]) }),
    text(awarded.reason, "narration"),
    giveButton(awarded),
  ),
];

interface Form {
  who: string[];
  what: Award;
  amount: number;
}

/** The typed amount, or a d20 of good or bad karma. */
type Source = "typed" | "good" | "bad";

const reasonDraft = () => textDraft("afterPie.award");

function awardForm(actors: GameActor[], form: Form, answer: (source: Source) => unknown) {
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
    textInput({ key: "reason", label: t("afterPie.award.reason"), maxLength: 200, ...reasonDraft() }),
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

const KARMA_ROLL = { dice: { formula: "1d20" }, kind: "afterPie.karma" };

const rolledKarma = (source: Source, { total }: DiceRoll) => ({
  die: total,
  amount: source === "good" ? total : -total,
});

/** The table does not hear of the GM's own figure, so its award goes straight to its sheet. */
async function awardInPrivate(actor: GameActor, form: Form, source: Source): Promise<boolean> {
  const roll = source === "typed" ? undefined : await throwDice(KARMA_ROLL.dice, { kind: KARMA_ROLL.kind });
  if (roll === null) return false;
  const effects = effectsOf([actor], { ...form, ...(roll && rolledKarma(source, roll)) });
  return recordEffects(actor, `afterPie-award-${newId()}`, effects);
}

function awardInStory(actors: GameActor[], { what, amount }: Form, source: Source): Promise<boolean> {
  const typed = { names: listOf(actors.map(({ name }) => name)), what, amount, reason: reasonDraft().value.trim() };
  const resultOf = (awarded: Awarded) => ({
    data: { is: "award", award: awarded } as const,
    effects: effectsOf(actors, awarded),
  });
  if (source === "typed") return evening.record({ key: newId(), ...resultOf(typed) });
  return evening.roll({
    ...KARMA_ROLL,
    read: (roll) => resultOf({ ...typed, ...rolledKarma(source, roll) }),
    postHidden(roll) {
      const withheld = { key: `afterPie-award-${newId()}`, actors: actors.map(refOf) };
      const awarded = { ...typed, ...rolledKarma(source, roll), withheld };
      const plain = `${awardLine(awarded)}\n\n${awarded.reason}`;
      return awardCard.post(awarded, { plain, rolls: [roll], visibility: "chosen" });
    },
  });
}

/** `actors` are the party, or any one figure. */
export async function askAward(actors: GameActor[]): Promise<void> {
  const form: Form = { who: actors.map(refOf), what: "experience", amount: 1 };
  const only = actors.length === 1 ? actors[0] : undefined;
  const source = await ask<Source>({
    id: "pie-award",
    title: t("afterPie.award.title"),
    about: only,
    present: (answer) => awardForm(actors, form, answer),
  });
  if (!source) return;
  const receivers = actors.filter((actor) => form.who.includes(refOf(actor)));
  const giving = only && !isPublic(only) ? awardInPrivate(only, form, source) : awardInStory(receivers, form, source);
  if (await giving) reasonDraft().clear();
}
