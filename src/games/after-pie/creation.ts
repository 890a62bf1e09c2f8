import { myId } from "../../play/people.ts";
import { isOpenToAll } from "../../play/players.ts";
import { throwDice } from "../../play/rolls.ts";
import { weightOf, type Build } from "../../rules/after-pie/builds.ts";
import { statFromDie, STATS } from "../../rules/after-pie/stats.ts";
import { dice, header, row, section, text, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { announce } from "./changes.ts";
import { characterOf } from "./character.ts";
import { characterData } from "./data.ts";
import { creationCard, ROLLED, type CreationRoll } from "./logs.ts";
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

/** Rolls a d20 for each number and moves creation on. The numbers are stored first, so a reload buys no new roll. */
async function rollNumbers(actor: GameActor, names: readonly Rolled[], stage: "build" | "done"): Promise<unknown> {
  const before = characterData.read(actor).stage;
  const isPublic = isOpenToAll(actor);
  const roll = await throwDice({ formula: `${names.length}d20` }, { kind: "afterPie.creation", actor, isPublic });
  // Dice typed in by hand can take long enough for another tab to have rolled.
  if (!roll || characterData.read(actor).stage !== before) return false;
  const rolled = names.map((name, index): [Rolled, number] => [name, roll.faces[index] ?? 1]);
  const values = rolled.map(([name, die]) => [name, valueOf(name, die)] as const);
  if (!(await characterData.update(actor, { ...Object.fromEntries(values), stage }))) return false;
  const plain = values.map(([name, value]) => `${t(`afterPie.stat.${name}`)} ${value}`).join(", ");
  const whisper = isPublic ? undefined : [myId()];
  return creationCard.post({ name: actor.name, rolled }, { plain, actor, rolls: [roll], whisper });
}

export const rollStats = (actor: GameActor): Promise<unknown> => rollNumbers(actor, STATS, "build");
export const rollBaseStamina = (actor: GameActor): Promise<unknown> => rollNumbers(actor, ["baseStamina"], "done");

export async function pickBuild(actor: GameActor, build: Build): Promise<boolean> {
  const { age, stage } = characterOf(actor);
  const { kg } = weightOf(build, age);
  const changes = { build, buildAge: age, weight: kg, ...(stage === "build" && { stage: "stamina" as const }) };
  if (!(await characterData.update(actor, changes))) return false;
  return stage !== "done" || announce(actor, { is: "build", build, kg });
}
