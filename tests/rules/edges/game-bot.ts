import * as v from "valibot";
import { blankBlueprint, complete, type Blueprint } from "../../../src/rules/edges/creation.ts";
import { defaultOptions, fills } from "../../../src/rules/edges/fills.ts";
import type { Figure, SceneResult, State } from "../../../src/rules/edges/model.ts";
import { FATE, sceneOpeningSchema, stateSchema } from "../../../src/rules/edges/model.ts";
import type { Scene } from "../../../src/rules/edges/scene/index.ts";
import { goalNow, influenceNow, parametersNow } from "../../../src/rules/edges/numbers.ts";
import * as rules from "../../../src/rules/edges/table/index.ts";
import { Refusal } from "../../../src/rules/log/index.ts";
import { seeded, type Random } from "../../../src/rules/common/random.ts";
import { STYLES } from "../../../src/rules/edges/bots/styles.ts";
import { playScene, type Style } from "./scene-bot.ts";

/** Bots that play whole games through the same moves as people. */

export type Kind = rules.Frame["kind"];

export interface Plan {
  seed: number;
  /** One player gets Fate for company. */
  players: number;
  /** "random" also joins, leaves, swaps, passes and hands out tokens between scenes. "mixed" draws a style for each seat. */
  style: Style | "mixed";
  /** How keen a player is on each kind of scene, when it is open to them, if not as their style is. */
  taste?: (player: string) => Record<Kind, number> | undefined;
  version?: number;
}

interface Sheet {
  blueprint: Blueprint;
  sums: Map<string, number>;
  states: State[];
}

const SCENE_LIMIT = 1000;

export class BotGame {
  readonly sheets = new Map<string, Sheet>();
  readonly results = new Map<string, SceneResult>();
  readonly moves: { move: rules.TableMove; by: string }[] = [];
  readonly lookup = (id: string): SceneResult | null => this.results.get(id) ?? null;
  readonly procedure = rules.tableProcedure(this.lookup);
  private readonly random: Random;
  private readonly styles = new Map<string, Style>([[FATE, "keen"]]);
  private logged = rules.EMPTY_TABLE;

  constructor(private readonly plan: Plan) {
    this.random = seeded(plan.seed);
    for (let seat = 0; seat < plan.players; seat++) this.play(`p${seat}`, { type: "join", name: `p${seat}` });
    if (plan.players === 1) this.play(FATE, { type: "join", name: "Fate" });
  }

  get table(): rules.Table {
    return rules.present(this.logged, this.lookup);
  }

  /** Plays until the game ends, and throws on a refused move or a game that will not end. */
  finish(afterScene?: (scene: Scene) => void): this {
    while (!rules.isOver(this.table, defaultOptions.exitsToEnd)) {
      if (this.results.size > SCENE_LIMIT) throw new Error(`Game ${this.plan.seed} does not end`);
      const scene = this.turn();
      afterScene?.(scene);
    }
    return this;
  }

  turn(): Scene {
    if (this.plan.style === "random" && this.random() < 0.3) this.fidget();
    for (const { player, character } of this.table.seats)
      if (!character && player !== FATE) this.make(player, "character", true);
    while (rules.inPlay(this.table, "faction").length < 2) this.make("p0", "faction", false);

    const { table } = this;
    const director = table.director!;
    const frame = this.frame(table, director);
    const cast = frame.cast.map(({ figure, player }) => ({ player, figure: this.figure(figure, table) }));
    const framing = { kind: frame.kind, title: "", question: "", director, cast, options: defaultOptions };
    const id = `scene${this.results.size}`;
    this.play(director, { type: "open", scene: id, ...frame, exitsToEnd: defaultOptions.exitsToEnd });
    const opening = v.parse(sceneOpeningSchema, rules.sceneOpening(table, framing));
    const scene = playScene(opening, id, this.random, {
      styleOf: (player) => this.styleOf(player),
      version: this.plan.version,
    });
    this.results.set(id, scene.result!);
    this.settle(scene.result!);
    return scene;
  }

  figure(id: string, table = this.table): Figure {
    const { blueprint, sums, states } = this.sheets.get(id)!;
    const sum = (counter: string) => sums.get(counter) ?? 0;
    const isFaction = blueprint.type === "faction";
    return {
      id,
      name: id,
      kind: rules.roleOf(table, { id, kind: blueprint.type }),
      parameters: isFaction
        ? Array<number>(4).fill(influenceNow(blueprint.influence, sum))
        : parametersNow(blueprint.parameters, sum),
      parameterNames: ["a", "b", "c", "d"],
      aspects: (["concept", "flaw", "virtue"] as const).map((kind) => ({ id: id + kind, name: kind, kind })),
      states,
      goal: isFaction ? null : goalNow("goal", [], sum),
    };
  }

  play(by: string, action: rules.TableAction): void {
    const move = rules.moveAt(this.table, action);
    const next = this.procedure.apply(this.logged, move, {
      id: `m${this.moves.length}`,
      by,
      rules: this.plan.version ?? fills.latest,
    });
    if (next instanceof Refusal) throw new Error(`Game ${this.plan.seed}: ${next.code} for ${JSON.stringify(action)}`);
    this.logged = next;
    this.moves.push({ move, by });
  }

  private styleOf(player: string): Style {
    const { style } = this.plan;
    if (!this.styles.has(player))
      this.styles.set(player, style === "mixed" ? this.pick(["keen", "bold", "careful"] as const) : style);
    return this.styles.get(player)!;
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)]!;
  }

  private make(player: string, type: Blueprint["type"], personal: boolean): void {
    const blank = blankBlueprint(type, defaultOptions.factionInfluence);
    const blueprint = complete(
      blank,
      (sides) => 1 + Math.floor(this.random() * sides),
      (line) => ({ [line]: line }),
    );
    const figure = `${type}${this.sheets.size}`;
    const states = (["positive", "negative"] as const).map((name) => ({ id: figure + name, name, polarity: name }));
    this.sheets.set(figure, { blueprint, sums: new Map(), states });
    this.play(player, { type: "create", figure, blueprint, personal });
  }

  private settle({ effects }: SceneResult): void {
    for (const effect of effects) {
      const sheet = this.sheets.get(effect.actor)!;
      if (effect.kind === "add") sheet.sums.set(effect.counter, (sheet.sums.get(effect.counter) ?? 0) + effect.by);
      else if (effect.kind === "lose") sheet.states = sheet.states.filter(({ id }) => id !== effect.item.id);
      else sheet.states = [...sheet.states, v.parse(stateSchema, { ...effect.item, ...effect.item.system })];
    }
  }

  private frame(table: rules.Table, director: string): rules.Frame {
    const style = this.styleOf(director);
    const taste = this.plan.taste?.(director) ?? STYLES[style === "random" ? "careful" : style].directs;
    const faction = { figure: this.pick(rules.inPlay(table, "faction")).id, player: director };
    const rivals = table.seats.flatMap(({ player, character }) =>
      player === director || !character ? [] : [{ figure: character, player }],
    );
    if (director === FATE) return { kind: "faceOff", cast: [faction, this.pick(rivals)] };
    const own = { figure: rules.seatOf(table, director)!.character!, player: director };
    const rival = this.pick(rivals) ?? { ...faction, player: FATE };
    const crowd = rivals.filter((other) => other !== rival && this.random() < 0.2);
    const side = rivals.length > 0 && this.random() < 0.25 ? faction : own;
    const opponent = side === own && this.random() < 0.25 ? { ...faction, player: rival.player } : rival;
    const frames: rules.Frame[] = [
      { kind: "faceOff", cast: [side, opponent, ...crowd] },
      { kind: "deal", cast: [own, { ...faction, player: rules.voiceFor(table, director) }] },
      { kind: "introduction", cast: rules.suggestedCast(table, "introduction", director) },
    ];
    const open = frames.filter((frame) => !rules.castRefusal(table, frame, director));
    let lot = this.random() * open.reduce((sum, { kind }) => sum + taste[kind], 0);
    return open.find(({ kind }) => (lot -= taste[kind]) < 0) ?? frames[0]!;
  }

  /** Something other than a scene. */
  private fidget(): void {
    const { table } = this;
    const director = table.director!;
    const { player } = this.pick(table.seats);
    const spare = rules.inPlay(table, "character").find(({ id }) => !rules.holderOf(table, id));
    const late = `late${this.moves.length}`;
    this.pick([
      () => this.play(player, { type: "pass", player: director }),
      () => this.play(director, { type: "award", player, by: table.tokens[player] && this.random() < 0.5 ? -1 : 1 }),
      () => this.play(player, { type: "reorder", order: table.seats.map((seat) => seat.player).reverse() }),
      () => table.seats.length < 6 && this.play(late, { type: "join", name: late }),
      () => table.seats.length > 2 && this.play(player, { type: "leave", player }),
      () => spare && this.play(director, { type: "take", figure: spare.id }),
      () => spare && this.play(player, { type: "retire", figure: spare.id }),
      () => this.random() < 0.2 && this.make(director, "character", this.random() < 0.5),
    ])();
  }
}
