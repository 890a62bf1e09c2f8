import type { SheetContext } from "../../../play/game.ts";
import { amGM } from "../../../play/people.ts";
import { raiseMind } from "../../../rules/after-pie/growth.ts";
import { karmaBonus } from "../../../rules/after-pie/skills.ts";
import { dotted } from "../../../story/strings.ts";
import { signed } from "../../../ui/i18n.ts";
import { button, cluster, section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { spendFrom } from "../changes.ts";
import { characterOf, type Character } from "../character.ts";
import { LOOKS } from "../data.ts";
import { askAward } from "../awards.ts";
import { options } from "../data.ts";
import { figures } from "../parts.ts";
import { t, tn } from "../strings.ts";
import { numeral } from "../strings.ts";

const MIND = ["intellect", "memory"] as const;

function raise(actor: GameActor, stat: (typeof MIND)[number]): Promise<boolean> {
  const character = characterOf(actor);
  const news = { is: "mind", stat, value: character[stat] + 1 } as const;
  return spendFrom(actor, "mind", raiseMind(character, stat, options.get()), news);
}

/** What a character gathers over the years, and what they look like. */
export function life({ actor, editable }: SheetContext, character: Character): Content {
  const need = options.get().pointsPerStat;
  const bonus = karmaBonus(character.karma);
  const count = (name: "experience" | "karma" | "fame") => ({
    label: t(`afterPie.counter.${name}`),
    value: numeral(character[name]),
  });
  return section(
    figures(
      [count("experience"), { label: t("afterPie.counter.points"), value: `${character.points}/${need}` }],
      [count("karma"), count("fame")],
    ),
    bonus !== 0 && text(t("afterPie.karma.effect", { social: signed(bonus), antisocial: signed(-bonus) }), "muted"),
    cluster(
      editable &&
        character.points >= need &&
        MIND.map((stat) =>
          button({
            key: `raise-${stat}`,
            label: `+1 ${t(`afterPie.stat.${stat}`)}`,
            hint: tn("afterPie.mind.price", need),
            run: () => raise(actor, stat),
          }),
        ),
      amGM() &&
        editable &&
        button({
          key: "award",
          label: t("afterPie.award.open"),
          run: () => askAward([actor]),
        }),
    ),
    text(
      dotted(...LOOKS.map((look) => character[look] && `${t(`afterPie.look.${look}`)}: ${character[look]}`)),
      "muted",
    ),
  );
}
