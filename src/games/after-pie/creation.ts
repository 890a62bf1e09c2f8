import { newId } from "../../play/actors.ts";
import { finishFollowUps } from "../../play/follow-ups.ts";
import { myId } from "../../play/people.ts";
import { isOpenToAll } from "../../play/players.ts";
import { throwDice } from "../../play/rolls.ts";
import { announced } from "../../play/sheets/announced.ts";
import type { FollowUp } from "../../play/waiting.ts";
import { weightOf, type Build } from "../../rules/after-pie/builds.ts";
import { statFromDie, STATS } from "../../rules/after-pie/stats.ts";
import { dice, header, row, section, text, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { change, onSheet } from "./changes.ts";
import { characterOf } from "./character.ts";
import { characterData } from "./data.ts";
import { creationCard, decision, evening, questionAbout, ROLLED, type CreationRoll } from "./logs.ts";
import { t } from "./strings.ts";

type Rolled = (typeof ROLLED)[number];

const valueOf = (name: Rolled, die: number) => (name === "baseStamina" ? die : statFromDie(die));

export const presentCreation = ({ name, rolled }: CreationRoll): Content => [
  header({ title: name, aside: t("afterPie.creation.title") }),
  section(
    rolled.map(([stat, face]) =>
      row({ label: t(`afterPie.stat.${stat}`), aside: dice(20, [{ face }], `→ ${valueOf(stat, face)}`) }),
    ),
    rolled.length > 1 && text(t("afterPie.creation.formula"), "muted"),
  ),
];

export const creationLine = ({ rolled }: CreationRoll): string =>
  rolled.map(([name, die]) => `${t(`afterPie.stat.${name}`)} ${valueOf(name, die)}`).join(", ");

/** The steps of creation that are rolled: a d20 for each number. */
const ROLLS = {
  stats: { names: STATS, next: "build" },
  stamina: { names: ["baseStamina"], next: "done" },
} as const;

type RolledStage = keyof typeof ROLLS;

const numbersAfter = (stage: RolledStage, { rolled }: CreationRoll) => ({
  ...Object.fromEntries(rolled.map(([name, die]) => [name, valueOf(name, die)])),
  stage: ROLLS[stage].next,
});

const rollOf = (actor: GameActor, stage: RolledStage) => questionAbout(actor, "creation", stage);

export function numbersToCopy(actor: GameActor): FollowUp[] {
  const { stage } = characterData.read(actor);
  if (stage !== "stats" && stage !== "stamina") return [];
  const made = decision(rollOf(actor, stage));
  if (made?.is !== "creation") return [];
  return [onSheet(actor, stage, () => characterData.update(actor, numbersAfter(stage, made)))];
}

async function throwNumbers(actor: GameActor, stage: RolledStage): Promise<unknown> {
  const { names } = ROLLS[stage];
  const isPublic = isOpenToAll(actor);
  const roll = await throwDice({ formula: `${names.length}d20` }, { kind: "afterPie.creation", actor, isPublic });
  // Dice typed in by hand can take long enough for another tab to have rolled.
  if (!roll || characterData.read(actor).stage !== stage) return false;
  const made = { name: actor.name, rolled: names.map((name, at): [Rolled, number] => [name, roll.faces[at] ?? 1]) };
  if (isPublic) {
    const data = { is: "creation", ...made } as const;
    return evening.record({ key: newId(), decides: rollOf(actor, stage), actor, data, rolls: [roll] });
  }
  // Logs are public, so the numbers of a GM's own figure go straight to its sheet.
  const news = { plain: creationLine(made), flags: creationCard.flags(made), whisper: [myId()] };
  return announced(actor, { changes: { system: { afterPie: numbersAfter(stage, made) } } }, news, [roll]);
}

/** A player's roll is a move, so neither a reload nor a second tab buys another. */
export async function rollNumbers(actor: GameActor, stage: RolledStage): Promise<void> {
  if (numbersToCopy(actor).length === 0) await throwNumbers(actor, stage);
  await finishFollowUps(() => numbersToCopy(actor));
}

export function pickBuild(actor: GameActor, build: Build): Promise<boolean> {
  const { age, stage } = characterOf(actor);
  const { kg } = weightOf(build, age);
  const afterPie = { build, buildAge: age, weight: kg, ...(stage === "build" && { stage: "stamina" }) };
  return change(actor, { changes: { system: { afterPie } } }, stage === "done" ? { is: "build", build, kg } : null);
}
