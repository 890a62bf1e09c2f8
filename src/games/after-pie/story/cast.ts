import { openSheet } from "../../../play/actors.ts";
import { playedByMe } from "../../../play/characters.ts";
import { actorsOf } from "../../../play/game.ts";
import { amGM } from "../../../play/people.ts";
import { figuresOf, maySeeSheet, playerOf } from "../../../play/players.ts";
import { nextLogId } from "../../../play/runtime.ts";
import { stabilityOf } from "../../../rules/after-pie/derived.ts";
import { castStates, characterButtons, leftWith } from "../../../story/gm/party.ts";
import type { CastMember, Role } from "../../../story/model.ts";
import { sentences } from "../../../story/strings.ts";
import { listOf } from "../../../ui/i18n.ts";
import { button, cluster, section, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { characterOf, isReady, party, reserveOf, skillsOf } from "../character.ts";
import { askAward } from "../awards.ts";
import { chaptersOf } from "../childhood.ts";
import { askStranger } from "../dialogs/stranger.ts";
import { exchanges, openExchange } from "../logs.ts";
import { options } from "../data.ts";
import { restore } from "../stamina.ts";
import { t, tn } from "../strings.ts";
import { rankOf } from "../strings.ts";

export function castDetails(actor: GameActor): Partial<CastMember> {
  if (!isReady(actor)) return { note: t("afterPie.panel.unfinished") };
  if (!maySeeSheet(actor) && !playerOf(actor)) return {};
  const [character, { value, max }] = [characterOf(actor), reserveOf(actor)];
  return {
    note: character.monster ? t("afterPie.monster") : tn("afterPie.years", character.age),
    numbers: [
      { label: t("afterPie.stamina.title"), value: `${value}/${max}`, low: value === 0 },
      { label: t("afterPie.stability.title"), value: stabilityOf(character, options.get()).total },
    ],
    aspects: skillsOf(actor).flatMap((skill) => (skill.known ? `${skill.name} ${rankOf(skill)}` : [])),
    states: castStates(actor),
  };
}

/** The chapters of a childhood are its biography: the last is what became of the child. */
export function role(actor: GameActor): Pick<Role, "about" | "fate"> {
  const skills = skillsOf(actor).flatMap(({ known, name }) => (known ? name : []));
  const last = chaptersOf(actor).findLast(({ left }) => left);
  return {
    about: sentences(
      tn("afterPie.years", characterOf(actor).age),
      skills.length > 0 && t("afterPie.story.knows", { skills: listOf(skills) }),
    ),
    fate: sentences(last?.line, leftWith(actor)),
  };
}

export const awardButton = (key: string): Content =>
  amGM() &&
  button({
    key,
    label: t("afterPie.award.open"),
    disabled: party().length === 0 && t("afterPie.panel.empty"),
    run: () => askAward(party()),
  });

export function tools(): Content {
  const unfinished = playedByMe("afterPie").find((actor) => !isReady(actor));
  const tired = amGM() ? figuresOf("afterPie").filter((actor) => isReady(actor) && reserveOf(actor).spent > 0) : [];
  const rest = async () => {
    for (const actor of tired) await restore(actor);
  };
  return section(
    unfinished &&
      button({ key: "create", label: t("afterPie.panel.finish"), style: "primary", run: () => openSheet(unfinished) }),
    cluster(
      !openExchange() &&
        actorsOf("afterPie").some(isReady) &&
        button({
          key: "blows",
          label: t("afterPie.blows.open"),
          run: () => exchanges.open({}, { id: nextLogId(exchanges.kind) }),
        }),
      awardButton("award"),
      tired.length > 0 && button({ key: "rest", label: t("afterPie.panel.rest"), run: rest }),
      amGM() && button({ key: "new-stranger", label: t("afterPie.stranger.title"), run: askStranger }),
    ),
    characterButtons("afterPie"),
  );
}
