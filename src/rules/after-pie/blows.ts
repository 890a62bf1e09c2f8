import * as v from "valibot";
import { Refusal, type Effect, type Origin, type Procedure } from "../log/index.ts";
import { aimSchema, landBlows, type Blow, type LandedBlow } from "./blow-order.ts";
import { add, addToSkill } from "./counters.ts";
import { fills } from "./fills.ts";

const amount = v.pipe(v.number(), v.integer());
const d20 = v.pipe(amount, v.minValue(1), v.maxValue(20));

const moveSchema = v.variant("type", [
  v.object({
    type: v.literal("declare"),
    actor: v.string(),
    name: v.string(),
    cost: amount,
    /** All that the actor has for this exchange, counting a blow they are now replacing. */
    stamina: amount,
    epoch: v.optional(v.string()),
    aim: v.optional(aimSchema),
  }),
  v.object({ type: v.literal("withdraw"), actor: v.string() }),
  v.object({
    type: v.literal("strike"),
    /** A d20 for each aimed blow, by striker. */
    dice: v.optional(v.array(v.tuple([v.string(), d20]))),
    /** A GM need not wait for whoever opened the exchange. */
    byGM: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("force"), actor: v.string(), force: v.pipe(amount, v.minValue(0)) }),
  v.object({ type: v.literal("finish") }),
  v.object({ type: v.literal("cancel") }),
]);

export type BlowsMove = v.InferOutput<typeof moveSchema>;
type MoveOf<Type> = Extract<BlowsMove, { type: Type }>;

export type BlowsRefusal =
  | "blowsClosed"
  | "blowsRolled"
  | "blowsUnrolled"
  | "badAmount"
  | "tooTired"
  | "noBlow"
  | "noBlows"
  | "ownTarget"
  | "openerUndeclared";

export interface BlowsState {
  /** `rolled`: the dice are down, and the GM may still correct a force. */
  phase: "declaring" | "rolled" | "struck" | "cancelled";
  blows: Blow[];
  /** The user that the exchange waits for, until they have declared. */
  awaited?: string;
  /** What the blows did, once they are rolled. */
  landed?: LandedBlow[];
}

type Result = BlowsState | Refusal<BlowsRefusal>;

const without = ({ blows: declared }: BlowsState, actor: string) => declared.filter((blow) => blow.actor !== actor);

function declare(state: BlowsState, { type: _type, stamina, ...blow }: MoveOf<"declare">, { by }: Origin): Result {
  if (blow.cost < 1) return new Refusal("badAmount");
  if (blow.cost > stamina) return new Refusal("tooTired", { need: blow.cost, have: stamina });
  if (blow.aim?.target === blow.actor) return new Refusal("ownTarget");
  const { awaited, ...rest } = state;
  return { ...(awaited === by ? rest : state), blows: [...without(state, blow.actor), blow] };
}

function withdraw(state: BlowsState, { actor }: MoveOf<"withdraw">): Result {
  const rest = without(state, actor);
  return rest.length === state.blows.length ? new Refusal("noBlow") : { ...state, blows: rest };
}

const rolled = (declared: Blow[], { rules }: Origin): BlowsState => ({
  phase: "rolled",
  blows: declared,
  landed: landBlows(declared, fills.of(rules)),
});

function strike(state: BlowsState, { dice, byGM }: MoveOf<"strike">, origin: Origin): Result {
  if (state.blows.length === 0) return new Refusal("noBlows");
  if (state.awaited && state.awaited !== origin.by && !byGM) return new Refusal("openerUndeclared");
  const faces = new Map(dice);
  const declared = state.blows.map((blow) => (blow.aim ? { ...blow, die: faces.get(blow.actor) } : blow));
  return declared.some(({ die }) => die) ? rolled(declared, origin) : { phase: "struck", blows: state.blows };
}

function correctForce(state: BlowsState, { actor, force }: MoveOf<"force">, origin: Origin): Result {
  if (!state.blows.some((blow) => blow.actor === actor && blow.die)) return new Refusal("noBlow");
  const corrected = state.blows.map((blow) => (blow.actor === actor ? { ...blow, force } : blow));
  return rolled(corrected, origin);
}

const isClosed = ({ phase }: BlowsState) => phase === "struck" || phase === "cancelled";

function apply(state: BlowsState, move: BlowsMove, origin: Origin): Result {
  if (isClosed(state)) return new Refusal("blowsClosed");
  const followsTheDice = move.type === "force" || move.type === "finish";
  if (state.phase === "declaring" && followsTheDice) return new Refusal("blowsUnrolled");
  if (state.phase === "rolled" && !followsTheDice) return new Refusal("blowsRolled");
  switch (move.type) {
    case "declare":
      return declare(state, move, origin);
    case "withdraw":
      return withdraw(state, move);
    case "strike":
      return strike(state, move, origin);
    case "force":
      return correctForce(state, move, origin);
    case "finish":
      return { ...state, phase: "struck" };
    case "cancel":
      return { phase: "cancelled", blows: [] };
  }
}

const payment = ({ actor, cost, epoch }: Blow): Effect => ({
  ...add(actor, "spent", cost),
  ...(epoch !== undefined && { epoch }),
});

/** Combat skills grow by use, so a critical blow counts like a critical check. */
const criticals = ({ actor, aim, landing }: LandedBlow): Effect[] =>
  aim?.skill && landing.is === "rolled" && landing.critical ? [addToSkill(actor, aim.skill.id, "criticals", 1)] : [];

/** One exchange of blows. Stamina is paid on declaring, so it cannot be spent twice, and comes back with a withdrawal. */
export const blows: Procedure<Record<string, never>, BlowsMove, BlowsState, BlowsRefusal> = {
  kind: "afterPie.blows",
  opening: v.object({}),
  move: moveSchema,
  versions: fills,
  open: (_opening, { by, rules }) => ({
    phase: "declaring",
    blows: [],
    ...(fills.of(rules).waitsForOpener && { awaited: by }),
  }),
  apply,
  commutes: ({ type }) => type === "declare" || type === "withdraw" || type === "force",
  isClosed,
  effects: ({ phase, blows: declared, landed = [] }) => [
    ...declared.map(payment),
    ...(phase === "struck" ? landed.flatMap(criticals) : []),
  ],
};
