import { servingTier, taskEffects } from "../../../rules/pool/task.ts";
import { dotted } from "../../../story/strings.ts";
import {
  header,
  notice,
  section,
  smallButton,
  stack,
  text,
  verdict,
  type Content,
  type Tone,
} from "../../../ui/parts.ts";
import { t, tn } from "../data/strings.ts";
import {
  describePayment,
  describeTerms,
  isNarrationShown,
  resultName,
  resultOf,
  tellerOf,
  type Rolled,
} from "../play/roll-text.ts";
import { box, diceBySource } from "./basics.ts";

export const mayWaive = (rolled: Rolled): boolean => tellerOf(rolled) === "player" && !rolled.options.quietNarration;

function toneOf(rolled: Rolled): Tone {
  const { success, narration } = resultOf(rolled);
  if (isNarrationShown(rolled) && narration?.endsWith("But")) return "mixed";
  return success ? "good" : "bad";
}

function narrationLines(rolled: Rolled): Content {
  const { narration } = resultOf(rolled);
  return stack(
    text(t(`pool.teller.${rolled.waived ? "waived" : tellerOf(rolled)}`, { name: rolled.hand.actor.name })),
    narration && text(t(`pool.how.${narration}`), "muted"),
    narration && rolled.options.quietNarration && text(t("pool.teller.quiet"), "muted"),
  );
}

export function resultParts(rolled: Rolled): Content {
  const { hand, options, terms, faces } = rolled;
  const { hits, success, kills } = resultOf(rolled);
  const inFull = isNarrationShown(rolled);
  return [
    header({ title: hand.actor.name, aside: describeTerms(terms), subtitle: rolled.intent }),
    section(diceBySource(rolled, options, servingTier(terms), faces)),
    section(
      box("verdict", verdict(resultName(rolled, inFull), toneOf(rolled)), text(tn("pool.hits", hits), "strong")),
      kills !== null &&
        text(dotted(t("pool.result.kills", { kills }), !success && t("pool.result.hordeStrikes")), "strong"),
      inFull && narrationLines(rolled),
      !success &&
        (terms.stakes
          ? text(t("pool.terms.cost", { stakes: terms.stakes }), "narration")
          : options.stakesFirst && notice(t("pool.result.noStakes"))),
      text(describePayment(taskEffects(rolled, faces, terms, options), [rolled]), "muted"),
    ),
  ];
}

export const waiveButton = (run: () => unknown): Content => smallButton("waive", t("pool.result.waive"), run);
