import { actorByRef, itemsOf, refOf, tokenDefaults, update } from "../../play/actors.ts";
import { heldStates, pendingItemChanges } from "../../play/ledger/items.ts";
import { counter, epochOf, ledgerEntries } from "../../play/ledger/ledger.ts";
import { actorsOf } from "../../play/game.ts";
import { isOpenToAll, playerOf } from "../../play/players.ts";
import { hasOutgrown } from "../../rules/after-pie/builds.ts";
import { counterName, skillCounterName, type Counter, type SkillCounter } from "../../rules/after-pie/counters.ts";
import { staminaOf, type StaminaWorking } from "../../rules/after-pie/derived.ts";
import type { Pupil } from "../../rules/after-pie/growth.ts";
import type { Skill } from "../../rules/after-pie/skills.ts";
import { staminaLeft, type Reserve } from "../../rules/after-pie/stamina.ts";
import { statsBy } from "../../rules/after-pie/stats.ts";
import { deriveId } from "../../rules/log/ids.ts";
import type { Effect, ItemRecord } from "../../rules/log/index.ts";
import { nameKey } from "../../rules/common/names.ts";
import type { Data } from "../../world/casts.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { characterData, skillData, stateEffect } from "./data.ts";
import { options } from "./data.ts";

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
  const total = (name: Exclude<Counter, "spent" | "purchases">) => base[name] + counter(actor, counterName(name));
  return {
    ...base,
    actor: refOf(actor),
    ...statsBy(total),
    age: total("age"),
    experience: total("experience"),
    points: total("points"),
    karma: total("karma"),
    fame: total("fame"),
  };
}

export const isReady = (actor: GameActor): boolean => characterData.read(actor).stage === "done";

export const isMonster = (actor: GameActor): boolean => characterData.read(actor).monster;

/** The players' finished characters. */
export const party = (): GameActor[] =>
  actorsOf("afterPie").filter((actor) => playerOf(actor) && isReady(actor) && !isMonster(actor));

export const setMonster = (actor: GameActor, monster: boolean, more: Data = {}): Promise<boolean> =>
  update(actor, { system: { afterPie: { monster, ...more } }, prototypeToken: tokenDefaults(monster) });

/** Whether the table hears of its changes. A monster's numbers stay the GM's secret. */
export const isPublic = (actor: GameActor): boolean => isOpenToAll(actor) && !isMonster(actor);

export function mustPickBuild(actor: GameActor): boolean {
  const { stage, monster, build, buildAge, strength, endurance, age } = characterOf(actor);
  return stage === "done" && !monster && hasOutgrown(build, buildAge, strength + endurance, age);
}

export const staminaModifiers = (actor: GameActor): { name: string; by: number }[] =>
  heldStates(actor).flatMap(({ name, item }) => {
    const by = item ? stateEffect.read(item).stamina : 0;
    return by === 0 ? [] : [{ name, by }];
  });

export function staminaWorking(actor: GameActor): StaminaWorking {
  const modifier = staminaModifiers(actor).reduce((sum, { by }) => sum + by, 0);
  return staminaOf(characterOf(actor), modifier, options.get());
}

/**
 * An unlinked token inherits the ledger and the epochs of the sidebar's actor. Until a rest gives it an epoch of its own,
 * it counts only what it has spent itself, or its stamina would follow the sidebar's.
 */
function spentBy(actor: GameActor): number {
  const name = counterName("spent");
  const original = actor.isToken && actorByRef(actor.id);
  if (!original || epochOf(original, name) !== epochOf(actor, name))
    return characterData.read(actor).spent + counter(actor, name);
  let spent = 0;
  for (const effect of ledgerEntries(actor).flatMap(([, effects]) => effects))
    if (effect.kind === "add" && effect.counter === name && effect.actor !== original.id) spent += effect.by;
  return spent;
}

export function reserveOf(actor: GameActor): Reserve & { value: number } {
  const spent = Math.max(0, spentBy(actor));
  const reserve = { actor: refOf(actor), max: staminaWorking(actor).total, spent };
  return { ...reserve, value: staminaLeft(reserve) };
}

type SkillBase = ReturnType<typeof skillData.read>;

function withGains(owner: GameActor | null, id: string, base: SkillBase): SkillBase & Skill {
  const gained = (name: SkillCounter) => (owner ? counter(owner, skillCounterName(id, name)) : 0);
  return {
    ...base,
    id,
    known: base.known || gained("known") > 0,
    class: base.class + gained("class"),
    step: base.step + gained("step"),
    criticals: gained("criticals"),
  };
}

export const skillOf = (item: GameItem): HeldSkill => ({
  ...withGains(item.parent, item.id, skillData.read(item)),
  name: item.name,
  item,
});

export const skillsOf = (actor: GameActor): HeldSkill[] => itemsOf(actor, "skill").map(skillOf);

export const skillNamed = (actor: GameActor, name: string): HeldSkill | undefined =>
  skillsOf(actor).find((skill) => nameKey(skill.name) === nameKey(name));

const UNTRAINED = { known: false, needsNature: false, class: 0, step: 0, criticalsPerStep: 0 };

/** Two tabs that gain a skill at once derive the same id, and so make one item. One gained after a deletion gets a new id. */
export function newSkill(actor: GameActor, item: Omit<ItemRecord, "id" | "type">): { id: string; gain: Effect[] } {
  const timesGained = `afterPie.gained.${deriveId(nameKey(item.name))}`;
  const id = deriveId(refOf(actor), timesGained, counter(actor, timesGained));
  const gain: Effect[] = [
    { kind: "gain", actor: refOf(actor), item: { ...item, id, type: "skill" } },
    { kind: "add", actor: refOf(actor), counter: timesGained, by: 1 },
  ];
  return { id, gain };
}

/** The character's skill of this name. If they have none, it is a new untrained one, and `gain` puts it on the sheet. */
export function skillToLearn(
  actor: GameActor,
  name: string,
  nature: Pick<SkillBase, "kind" | "leaning" | "intellectual"> & { needsNature?: boolean },
): { skill: Skill & { name: string }; gain: Effect[] } {
  const held = skillNamed(actor, name);
  if (held) return { skill: held, gain: [] };
  const base = { ...UNTRAINED, ...nature };
  const onItsWay = pendingItemChanges(actor).create.find(
    (item) => item.type === "skill" && nameKey(item.name) === nameKey(name),
  );
  if (onItsWay) return { skill: { ...withGains(actor, onItsWay.id, base), name }, gain: [] };
  const { id, gain } = newSkill(actor, { name, system: { afterPie: base } });
  return { skill: { ...base, id, name, criticals: 0 }, gain };
}
