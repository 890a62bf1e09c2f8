import { hasItem, refOf } from "../../../play/actors.ts";
import { counter } from "../../../play/ledger/ledger.ts";
import { add, counterName } from "../../../rules/after-pie/counters.ts";
import { refuse } from "../../../ui/notify.ts";
import { questionAbout } from "../logs.ts";
import { fills } from "../../../rules/after-pie/fills.ts";
import { growByExperience, growByUse, trainClass, trainStep, type Advance } from "../../../rules/after-pie/growth.ts";
import { criticalsNeeded, formatRank, karmaBonus, stepPrice } from "../../../rules/after-pie/skills.ts";
import { Refusal } from "../../../rules/log/index.ts";
import { dotted } from "../../../story/strings.ts";
import { ask } from "../../../ui/dialogs.ts";
import { signed } from "../../../ui/i18n.ts";
import { button, header, section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { grow } from "../changes.ts";
import { characterOf, skillOf } from "../character.ts";
import { options } from "../data.ts";
import { t } from "../strings.ts";
import { askForTraining, trainerField } from "../trainers.ts";
import { explain, natureOf, rankOf, whyNot, type Refused } from "../strings.ts";

const WAYS = ["use", "experience", "step", "class"] as const;
type Way = (typeof WAYS)[number];

function advanceBy(way: Way, actor: GameActor, item: GameItem): Advance | Refused {
  const [character, skill] = [characterOf(actor), skillOf(item)];
  if (way === "use") return growByUse(character, skill, options.get());
  if (way === "experience") return growByExperience(character, skill, options.get());
  return (way === "step" ? trainStep : trainClass)(refOf(actor), skill);
}

function present(actor: GameActor, item: GameItem, answer: (way: Way) => unknown): Content {
  const [character, skill, rules] = [characterOf(actor), skillOf(item), options.get()];
  const priceOf = (plain: number) => stepPrice(plain, character, skill.leaning);
  const prices = {
    use: t("afterPie.skill.criticals", { have: skill.criticals, need: criticalsNeeded(character, skill, rules) }),
    experience: t("afterPie.growth.price", { need: priceOf(rules.experiencePerStep), have: character.experience }),
    step: t("afterPie.growth.byAgreement"),
    class: t("afterPie.growth.byAgreement"),
  };
  const [mind, karma] = [fills.current.mindDiscount(character), karmaBonus(character.karma, skill.leaning)];
  const pace = dotted(
    mind > 0 && t("afterPie.growth.mindPace", { by: signed(-mind) }),
    karma !== 0 && t("afterPie.growth.karmaPace", { by: signed(-karma) }),
  );
  return [
    header({ title: skill.name, aside: dotted(rankOf(skill), natureOf(skill)) }),
    section(
      WAYS.map((way) => {
        const advance = advanceBy(way, actor, item);
        const label = t(`afterPie.growth.way.${way === "class" && skill.kind === "combat" ? "style" : way}`);
        return button({
          key: `by-${way}`,
          label: advance instanceof Refusal ? label : `${label} → ${formatRank(advance.rank)}`,
          hint: prices[way],
          style: "wide",
          disabled: whyNot(advance),
          run: () => answer(way),
        });
      }),
      trainerField(actor),
      text(pace, "muted"),
    ),
  ];
}

export async function askGrowth(actor: GameActor, item: GameItem): Promise<unknown> {
  const title = t("afterPie.growth.title");
  const way = await ask<Way>({ id: `pie-growth-${item.id}`, title, present: (answer) => present(actor, item, answer) });
  if (!way || !hasItem(actor, item.id)) return false;
  if (way === "step" || way === "class") return askForTraining(actor, { ...skillOf(item), way });
  const advance = advanceBy(way, actor, item);
  if (advance instanceof Refusal) return refuse(explain(advance));
  const { name, known } = skillOf(item);
  // Purchases are numbered, so of two tabs that spend the same experience at once, one does.
  const purchase = questionAbout(actor, "purchase", counter(actor, counterName("purchases")));
  const effects = [...advance.effects, add(refOf(actor), "purchases", 1)];
  return grow(actor, purchase, effects, { is: "growth", name, known, rank: advance.rank, source: way });
}
