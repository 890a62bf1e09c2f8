import { createActors, openSheet, type GameActor } from "../../foundry/documents.ts";
import { actorsOf } from "../../foundry/game.ts";
import { t as core } from "../../foundry/i18n.ts";
import { newCharacterButtons, playedByMe } from "../../foundry/table/characters.ts";
import { amGM } from "../../foundry/users.ts";
import { askText } from "../../foundry/view/dialogs.ts";
import { button, cluster, header, labelled, row, section, text, type Content } from "../../foundry/view/parts.ts";
import { blowsHeader, exchanges, liveBlows, openExchange, undeclared } from "./blows.ts";
import { isReady, reserveOf } from "./character.ts";
import { characterData } from "./data.ts";
import { meter } from "./parts.ts";
import { restore } from "./stamina.ts";
import { t } from "./strings.ts";

const isMonster = (actor: GameActor) => characterData.read(actor).monster;
const unfinished = () => playedByMe("afterPie").find((actor) => !isReady(actor));

function member(actor: GameActor): Content {
  const reserve = reserveOf(actor);
  return row({
    label: actor.name,
    note: isReady(actor) ? undefined : t("afterPie.panel.unfinished"),
    open: actor.visible ? { key: `open-${actor.id}`, run: () => openSheet(actor) } : undefined,
    aside: isReady(actor) && [text(`${reserve.value}/${reserve.max}`), meter(reserve)],
  });
}

async function newMonster(): Promise<void> {
  const name = await askText(t("afterPie.panel.newMonster"), core("core.sheet.name"), t("afterPie.panel.create"));
  if (!name) return;
  const system = { ruleset: "afterPie", afterPie: { monster: true, stage: "done" } };
  const [monster] = await createActors([{ name, type: "character", system }]);
  await openSheet(monster);
}

function gmTools(heroes: GameActor[]): Content {
  const tired = heroes.filter((actor) => reserveOf(actor).spent > 0);
  return cluster(
    button({
      key: "award",
      label: t("afterPie.award.open"),
      disabled: heroes.length === 0 && t("afterPie.panel.empty"),
      run: async () => (await import("./dialogs/award.ts")).askAward(heroes),
    }),
    tired.length > 0 &&
      button({
        key: "rest",
        label: t("afterPie.panel.rest"),
        async run() {
          for (const actor of tired) await restore(actor);
        },
      }),
    button({ key: "new-monster", label: t("afterPie.panel.newMonster"), run: newMonster }),
  );
}

export function panel(): Content {
  const actors = actorsOf("afterPie");
  const heroes = actors.filter((actor) => !isMonster(actor));
  const monsters = actors.filter((actor) => isMonster(actor) && actor.isOwner);
  const [exchange, mine] = [openExchange(), unfinished()];
  return [
    header({ title: t("afterPie.title"), aside: t("afterPie.stamina.title") }),
    section(heroes.length > 0 ? heroes.map(member) : text(t("afterPie.panel.empty"), "muted")),
    monsters.length > 0 && section(labelled(t("afterPie.panel.monsters"), monsters.map(member))),
    exchange && [blowsHeader(), liveBlows(exchange)],
    section(
      mine &&
        button({ key: "create", label: t("afterPie.panel.finish"), style: "primary", run: () => openSheet(mine) }),
      !exchange &&
        actors.some(isReady) &&
        button({
          key: "blows",
          label: t("afterPie.blows.open"),
          style: mine ? "wide" : "primary",
          run: () => exchanges.open({}),
        }),
      amGM() && gmTools(heroes.filter(isReady)),
      newCharacterButtons("afterPie"),
    ),
  ];
}

export function attention(): string | null {
  if (unfinished()) return t("afterPie.panel.attention.create");
  const exchange = openExchange();
  const mine = playedByMe("afterPie");
  return exchange && undeclared(exchange).some((actor) => mine.includes(actor))
    ? t("afterPie.panel.attention.blow")
    : null;
}
