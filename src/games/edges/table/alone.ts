import * as v from "valibot";
import { myId, userName } from "../../../foundry/users.ts";
import { ask } from "../../../foundry/view/dialogs.ts";
import { draft, textDraft } from "../../../foundry/view/drafts.ts";
import { choice, textInput } from "../../../foundry/view/fields.ts";
import { button, section, type Button } from "../../../foundry/view/parts.ts";
import { anyOf } from "../../../rules/common/random.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { people, seatOf, type Table } from "../../../rules/edges/table/index.ts";
import { newBlueprint, readyBlueprints, rollMissing } from "../creation/lists.ts";
import { bringToTable } from "../play/claim.ts";
import { shelf } from "../play/setting.ts";
import { t } from "../play/strings.ts";
import { currentTable, playTable } from "../play/table-log.ts";
import { asPlayer } from "../play/table-text.ts";
import { isGuided } from "../scene/guidance.ts";
import { loadShipped, shippedSettings } from "../setting/sources.ts";

/** The ways into a game for one. */

const fate = () => import("./fate.ts");

async function seatFate(): Promise<boolean> {
  await (await fate()).findOpposition();
  return playTable({ type: "join", name: "Fate" }, asPlayer(FATE));
}

export const mayPlayAlone = (table: Table): boolean =>
  !table.scene && !seatOf(table, FATE) && people(table).every((player) => player === myId());

export const aloneButton = (table: Table): Button | false =>
  mayPlayAlone(table) && { key: "play-alone", label: t("edges.fate.seat"), run: seatFate };

async function takeSetting(): Promise<void> {
  await loadShipped();
  const [first] = shippedSettings();
  if (first && !shelf().isChosen) await (await import("../setting/adopt.ts")).adoptSource(first);
}

/** From an empty table to a first face-off, which Fate frames and a guide explains. */
async function beginGuided(): Promise<unknown> {
  const isSeated = seatOf(currentTable(), myId()) || (await playTable({ type: "join", name: userName(myId()) }));
  if (!isSeated) return false;
  await takeSetting();
  const blueprint = () => rollMissing(anyOf(Math.random, readyBlueprints()) ?? newBlueprint("character"));
  const hasCharacter = seatOf(currentTable(), myId())?.character || (await bringToTable(blueprint(), true));
  if (!hasCharacter || !(await seatFate())) return false;
  isGuided().onChange(true);
  return playTable({ type: "pass", player: myId() });
}

export const guidedButton = (table: Table): Button | false =>
  mayPlayAlone(table) && table.past.length === 0 && { key: "learn", label: t("edges.fate.learn"), run: beginGuided };

const ODDS = ["unlikely", "even", "likely"] as const;

export function openQuestion(): Promise<unknown> {
  const question = textDraft("edges.question");
  const odds = draft("edges.question.odds", v.picklist(ODDS), "even");
  return ask({
    id: "question",
    title: t("edges.fate.ask"),
    present(done) {
      const run = async () => {
        if (!question.value.trim() || !(await (await fate()).askFate(question.value, odds.value))) return;
        question.clear();
        await done(true);
      };
      const options = ODDS.map((value) => ({ value, label: t(`edges.fate.odds.${value}`) }));
      return section(
        textInput({ ...question, key: "question", label: t("edges.fate.askLabel"), maxLength: 500, onEnter: run }),
        choice({ ...odds, key: "odds", label: t("edges.fate.askOdds"), options }),
        button({
          key: "confirm",
          label: t("edges.fate.askRoll"),
          style: "primary",
          disabled: !question.value.trim() && t("edges.table.needsWords"),
          run,
        }),
      );
    },
  });
}
