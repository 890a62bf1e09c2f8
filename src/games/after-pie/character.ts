import { itemsOf, refOf, tokenDefaults, update } from "../../play/actors.ts";
import { heldStates } from "../../play/ledger/items.ts";
import { counter } from "../../play/ledger/ledger.ts";
import { isOpenToAll } from "../../play/players.ts";
import { hasOutgrown } from "../../rules/after-pie/builds.ts";
import { counterName, skillCounterName, type Counter, type SkillCounter } from "../../rules/after-pie/counters.ts";
import { staminaOf, type StaminaWorking } from "../../rules/after-pie/derived.ts";
import type { Pupil } from "../../rules/after-pie/growth.ts";
import type { Skill } from "../../rules/after-pie/skills.ts";
import { staminaLeft, type Reserve } from "../../rules/after-pie/stamina.ts";
import { nameKey } from "../../rules/common/names.ts";
import type { Data } from "../../world/casts.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { characterData, skillData, stateEffect } from "./data.ts";
import { options } from "./options.ts";

/** A character's numbers as they stand: what is stored, plus the ledger. */

export type Character = ReturnType<typeof characterData.read> & Pupil;

export interface HeldSkill extends Skill {
  name: string;
  intellectual: boolean;
  needsNature: boolean;
  item: GameItem;
}

export function characterOf(actor: GameActor): Character {
  const base = characterData.read(actor);
  const total = (name: Exclude<Counter, "spent">) => base[name] + counter(actor, counterName(name));
  return {
    ...base,
    actor: refOf(actor),
    intellect: total("intellect"),
    memory: total("memory"),
    experience: total("experience"),
    points: total("points"),
    karma: total("karma"),
    fame: total("fame"),
  };
}

export const isReady = (actor: GameActor): boolean => characterData.read(actor).stage === "done";

export const isMonster = (actor: GameActor): boolean => characterData.read(actor).monster;

export const setMonster = (actor: GameActor, monster: boolean, more: Data = {}): Promise<boolean> =>
  update(actor, { system: { afterPie: { monster, ...more } }, prototypeToken: tokenDefaults(monster) });

/** Whether the table hears of its changes. A monster's numbers stay the GM's secret. */
export const isPublic = (actor: GameActor): boolean => isOpenToAll(actor) && !isMonster(actor);

export type Chapter = Character["chapters"][string] & { age: number };

export const chaptersOf = (actor: GameActor): Chapter[] =>
  Object.entries(characterData.read(actor).chapters).map(([age, chapter]) => ({ ...chapter, age: Number(age) }));

export const openChapter = (actor: GameActor): Chapter | undefined => chaptersOf(actor).find(({ left }) => !left);

export function mustPickBuild(actor: GameActor): boolean {
  const { stage, monster, build, buildAge, strength, endurance, age } = characterData.read(actor);
  return stage === "done" && !monster && hasOutgrown(build, buildAge, strength + endurance, age);
}

export const staminaModifiers = (actor: GameActor): { name: string; by: number }[] =>
  heldStates(actor).flatMap(({ name, item }) => {
    const by = item ? stateEffect.read(item).stamina : 0;
    return by === 0 ? [] : [{ name, by }];
  });

export function staminaWorking(actor: GameActor): StaminaWorking {
  const modifier = staminaModifiers(actor).reduce((sum, { by }) => sum + by, 0);
  return staminaOf(characterData.read(actor), modifier, options.get());
}

export function reserveOf(actor: GameActor): Reserve & { value: number } {
  const spent = Math.max(0, characterData.read(actor).spent + counter(actor, counterName("spent")));
  const reserve = { actor: refOf(actor), max: staminaWorking(actor).total, spent };
  return { ...reserve, value: staminaLeft(reserve) };
}

export function skillOf(item: GameItem): HeldSkill {
  const base = skillData.read(item);
  const owner = item.parent;
  const gained = (name: SkillCounter) => (owner ? counter(owner, skillCounterName(item.id, name)) : 0);
  return {
    ...base,
    id: item.id,
    name: item.name,
    item,
    known: base.known || gained("known") > 0,
    class: base.class + gained("class"),
    step: base.step + gained("step"),
    criticals: gained("criticals"),
  };
}

export const skillsOf = (actor: GameActor): HeldSkill[] => itemsOf(actor, "skill").map(skillOf);

export const skillNamed = (actor: GameActor, name: string): HeldSkill | undefined =>
  skillsOf(actor).find((skill) => nameKey(skill.name) === nameKey(name));
