import type { Placed } from "../../../rules/edges/dice.ts";
import { counters, type SceneResult } from "../../../rules/edges/model.ts";
import type {
  ArsenalUse,
  Goal,
  Outcome,
  Participant,
  Scene,
  SceneEvent,
  Verdict,
} from "../../../rules/edges/scene/index.ts";
import type { Effect } from "../../../rules/log/index.ts";
import { listOf, signed } from "../../../ui/i18n.ts";
import { nameOfPlayer } from "../play/table-log.ts";
import { t, tn } from "../play/strings.ts";
import { shownParameterName } from "../play/setting.ts";
import * as rules from "../../../rules/edges/scene/index.ts";

/** A scene in words. Cards, plain messages and the chronicle all tell it through here. */

export const nameOf = (scene: Scene, part: string): string => rules.partOf(scene, part)?.figure.name ?? "";

export const playerIn = (scene: Scene, player: string, saved?: string): string =>
  nameOfPlayer(player, scene.opening.players.find(({ id }) => id === player)?.name ?? saved);

export const kindOf = ({ opening }: Scene): string => t(`edges.scene.kind.${opening.kind}`);

export const titleOf = (scene: Scene): string => scene.opening.title || kindOf(scene);

/** What a participant's account of the result is called. */
export const accountKind = ({ verdict }: Scene, part: string): "account" | "lastWord" =>
  verdict?.top.includes(part) ? "lastWord" : "account";

export const castOf = (scene: Scene): string =>
  t("edges.scene.event.opened", { kind: kindOf(scene), cast: listOf(scene.parts.map(({ figure }) => figure.name)) });

export function parameterName(scene: Scene, part: string, box: number): string {
  const figure = rules.partOf(scene, part)?.figure;
  if (!figure) return "";
  return figure.kind === "faction" ? t("edges.scene.influence") : shownParameterName(figure.parameterNames, box);
}

/** `label` stands in for what the outcome does. */
export function outcomeText(
  scene: Scene,
  part: string,
  outcome: Outcome,
  { label = null, withTarget = true }: { label?: string | null; withTarget?: boolean } = {},
): string {
  const subject = "target" in outcome ? outcome.target : part;
  const values: Record<string, string> =
    "state" in outcome
      ? { state: outcome.state.name.trim() }
      : { parameter: parameterName(scene, subject, outcome.parameter) };
  const effect = label ?? t(`edges.scene.outcome.${outcome.kind}`, values);
  return withTarget && subject !== part ? `${nameOf(scene, subject)}: ${effect}` : effect;
}

/** A state or an aspect, in its own words. */
export function meansName(scene: Scene, part: string, use: ArsenalUse): string {
  const aspects = rules.partOf(scene, "target" in use ? use.target : part)?.figure.aspects;
  return "state" in use ? use.state : (aspects?.find(({ id }) => id === use.aspect)?.name ?? "");
}

const useText = (scene: Scene, part: string, use: ArsenalUse): string =>
  t(`edges.scene.use.${use.kind}`, {
    target: nameOf(scene, "target" in use ? use.target : part),
    name: meansName(scene, part, use),
  });

export function goalText(scene: Scene, part: string, kind: "goal" | "raise", { text, outcome }: Goal): string {
  const brings = outcome && outcomeText(scene, part, outcome);
  const goal = text && brings ? `${text} (${brings})` : text || brings || t("edges.scene.unspoken");
  return t(`edges.scene.${kind}Line`, { goal });
}

export function verdictText(scene: Scene, { kind, top, extra }: Verdict): string {
  const verdict = t(`edges.scene.verdict.${kind}`, { names: listOf(top.map((id) => nameOf(scene, id))) });
  return extra > 0 ? `${verdict} ${tn("edges.scene.verdict.extra", extra)}` : verdict;
}

export function modifierTexts({ bonus, penalty }: Participant): string[] {
  return [
    ...(bonus > 0 ? [tn("edges.scene.bonus", bonus)] : []),
    ...(penalty > 0 ? [t("edges.scene.penalty", { count: penalty })] : []),
  ];
}

function effectText(scene: Scene, { id, figure }: Participant, effect: Effect): string[] {
  if (effect.kind !== "add") {
    return [t(`edges.scene.outcome.${effect.kind === "gain" ? "gained" : "lost"}`, { state: effect.item.name })];
  }
  const boxes =
    figure.kind === "faction" ? [counters.influence] : figure.parameters.map((_, box) => counters.parameter(box));
  const box = boxes.indexOf(effect.counter);
  if (box >= 0) return [`${parameterName(scene, id, box)} ${signed(effect.by)}`];
  return figure.parameters
    .map((_, index) => parameterName(scene, id, index))
    .filter((_, index) => figure.goal && counters.tick(figure.goal.id, index) === effect.counter)
    .map((parameter) => t(`edges.scene.outcome.${effect.by > 0 ? "ticked" : "unticked"}`, { parameter }));
}

/** What a closed scene has changed, a line for each participant and player. */
export function changeLines(scene: Scene, { effects, tokens }: SceneResult): string[] {
  const changes = scene.parts.flatMap((part) => {
    const texts = effects.filter(({ actor }) => actor === part.id).flatMap((effect) => effectText(scene, part, effect));
    return texts.length > 0 ? [`${part.figure.name}: ${texts.join(", ")}`] : [];
  });
  return [
    ...changes,
    ...Object.entries(tokens).map(([player, change]) =>
      t("edges.scene.change.tokens", { player: playerIn(scene, player), change: signed(change) }),
    ),
  ];
}

export const resultLines = (scene: Scene, result: SceneResult): string[] => [
  ...changeLines(scene, result),
  ...result.exits.map(({ figure, how }) => t(`edges.scene.exit.${how}`, { name: nameOf(scene, figure) })),
];

function placedText(scene: Scene, part: string, { faces, hits }: Placed): string {
  return faces.map((face, box) => `${parameterName(scene, part, box)} ${face} ${hits[box] ? "✓" : "✕"}`).join(", ");
}

export function eventText(scene: Scene, event: SceneEvent): string {
  switch (event.kind) {
    case "goal":
    case "raise":
      return goalText(scene, event.part, event.kind, event.goal);
    case "dice":
      return t("edges.scene.event.dice", { dice: event.dice.join(", ") });
    case "arsenal":
    case "fifth":
      return t(`edges.scene.event.${event.kind}`, {
        use: useText(scene, event.part, "use" in event ? event.use : event.price),
      });
    case "gift":
      return t(event.by > 0 ? "edges.scene.event.gift" : "edges.scene.event.giftTaken", {
        player: playerIn(scene, event.player),
      });
    case "reroll":
    case "price":
    case "pricePaid":
    case "struck":
      return t(`edges.scene.event.${event.kind}`, { state: event.state });
    case "placed":
      return t("edges.scene.event.placed", { dice: placedText(scene, event.part, event.placed), score: event.score });
    case "draw":
      return t(event.agree ? "edges.scene.event.drawYes" : "edges.scene.event.drawNo");
    case "verdict":
      return verdictText(scene, event.verdict);
    case "paid":
      return t("edges.scene.event.paid", { parameter: parameterName(scene, event.part, event.parameter) });
    case "outcome":
      return t("edges.scene.event.outcome", { outcome: outcomeText(scene, event.part, event.outcome) });
    case "forfeit":
      return tn("edges.scene.event.forfeit", event.count);
    case "orders": {
      const given = (["noStakes", "keepBest"] as const).filter((order) => event.orders[order]);
      const orders = given.map((order) => t(`edges.scene.more.${order}`)).join(", ");
      return orders ? t("edges.scene.event.orders", { orders }) : t("edges.scene.event.noOrders");
    }
    case "question":
      return t("edges.scene.event.question", { question: event.text });
    case "skipped":
      return t(event.late ? "edges.scene.event.late" : "edges.scene.event.skipped", {
        player: playerIn(scene, event.player),
      });
    case "handed":
      return t("edges.scene.event.handed", { player: playerIn(scene, event.to) });
    case "closed":
      return t(`edges.scene.ending.${event.result.ending}`);
    default:
      return t(`edges.scene.event.${event.kind}`);
  }
}
