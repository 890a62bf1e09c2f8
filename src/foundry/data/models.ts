import { newId, tokenDefaults } from "../../play/actors.ts";
import { actorData, shapeOf } from "../../play/data/common-data.ts";
import { integer, object } from "../../play/data/fields.ts";
import { gameOf, games } from "../../play/game.ts";
import { actorStorage } from "../../play/ledger/storage.ts";
import { runtime } from "../../play/runtime.ts";
import { FORMAT } from "../../rules/log/index.ts";
import type { Data } from "../../world/casts.ts";
import { createSchema } from "./schema.ts";

type Schema = foundry.data.fields.DataSchema;

const barNames = () => games().flatMap(({ bars = {} }) => Object.keys(bars));

const { TypeDataModel } = foundry.abstract;

/** A copy or an import keeps the ledger that it came with, out of the reach of every log played so far. */
export const newLife = (format = FORMAT): Data => ({ life: newId(), format: Math.max(format, FORMAT) });

class ActorModel extends TypeDataModel<Schema, Actor.Implementation> {
  protected override async _preCreate(data: never, options: never, user: never) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor = this.parent;
    const system = actor.type === "character" ? { ruleset: gameOf(actor).id } : {};
    if (runtime.hasPast(actorStorage.read(actor))) Object.assign(system, newLife(actorData(actor).format));
    // A monster that the GM has linked stays so when it is copied.
    const isMonster = !actor.prototypeToken.actorLink && (gameOf(actor).isMonster?.(actor) ?? false);
    actor.updateSource({ system, prototypeToken: tokenDefaults(isMonster) });
    return undefined;
  }
}

export class CharacterModel extends ActorModel {
  declare bars: Record<string, { value: number; max: number }>;

  static override defineSchema(): Schema {
    // Bars are derived, but Foundry lets a token's bar be edited only if the schema has it.
    const bars = Object.fromEntries(barNames().map((name) => [name, object({ value: integer(), max: integer() })]));
    return createSchema({ ...shapeOf("character"), bars: object(bars) });
  }

  override prepareDerivedData(): void {
    const actor = this.parent;
    for (const [name, bar] of Object.entries(gameOf(actor).bars ?? {})) this.bars[name] = bar.read(actor);
  }
}

export class FactionModel extends ActorModel {
  static override defineSchema = (): Schema => createSchema(shapeOf("faction"));
}

export class AspectModel extends TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = (): Schema => createSchema(shapeOf("aspect"));
}

export class StateModel extends TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = (): Schema => createSchema(shapeOf("state"));
}

export class QualityModel extends TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = (): Schema => createSchema(shapeOf("quality"));
}

export class SkillModel extends TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema = (): Schema => createSchema(shapeOf("skill"));
}

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, faction: FactionModel });
  Object.assign(CONFIG.Item.dataModels, {
    aspect: AspectModel,
    state: StateModel,
    quality: QualityModel,
    skill: SkillModel,
  });
  CONFIG.Actor.trackableAttributes = {
    character: { bar: barNames().map((name) => `bars.${name}`), value: [] },
    faction: { bar: [], value: [] },
  };
}
