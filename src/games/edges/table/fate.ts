import { actorByRef } from "../../../play/actors.ts";
import { throwDice } from "../../../play/rolls.ts";
import { nameKey } from "../../../rules/common/names.ts";
import { anyOf } from "../../../rules/common/random.ts";
import { intend, type Bot } from "../../../rules/edges/bots/decide.ts";
import { STYLES } from "../../../rules/edges/bots/styles.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { NAME_LENGTH, type Participant, type Scene } from "../../../rules/edges/scene/index.ts";
import { holderOf, inPlay, nextSceneNumber, type Table } from "../../../rules/edges/table/index.ts";
import { newBlueprint, rollMissing } from "../creation/lists.ts";
import { bringToTable } from "../play/bring-to-table.ts";
import { dataOf } from "../play/data.ts";
import { asPlayer } from "../play/fate-player.ts";
import { direct } from "../play/opening.ts";
import type { SceneLog } from "../play/scene-log.ts";
import { currentSetting } from "../play/setting.ts";
import { t } from "../play/strings.ts";
import { currentTable, isDeleted, openScene, playTable } from "../play/table-log.ts";
import { figureName } from "../play/table-text.ts";
import { rollAndPlay } from "../scene/play.ts";
import { suggestions } from "./suggestions.ts";

/** Fate runs the opposition for a player who is alone. That player's browser makes its moves. */

const anyLine = (lines: string) => anyOf(Math.random, lines.split("|")) ?? "";

/** Stock goals are written as "motivation:goal". */
function goalOf(scene: Scene, { id }: Participant, isRaise: boolean): string {
  const actor = actorByRef(id);
  const motivation = actor ? dataOf(actor).read(actor).motivation : "";
  const stock = t("edges.fate.goals")
    .split("|")
    .map((entry) => entry.split(":"));
  const fitting = stock.flatMap(([cause = "", goal = ""]) => (nameKey(cause) === nameKey(motivation) ? goal : []));
  const rival = scene.parts.find(({ player }) => player !== FATE)?.figure.name ?? "";
  const state = anyOf(Math.random, currentSetting().lists.negativeStates)?.name ?? "";
  if (isRaise) return t("edges.fate.raise", { rival, state });
  return (
    anyOf(Math.random, fitting) ??
    (motivation ? t("edges.fate.goal", { motivation }) : anyLine(t("edges.fate.plainGoals")))
  );
}

function playScene(log: SceneLog): Promise<boolean> | false {
  const { positiveStates, negativeStates } = currentSetting().lists;
  const named = (list: typeof positiveStates) =>
    list.slice(0, 100).map(({ name }) => ({ name: name.slice(0, NAME_LENGTH) }));
  const bot: Bot = {
    style: STYLES.keen,
    random: Math.random,
    states: { positive: named(positiveStates), negative: named(negativeStates) },
    goalOf: (part, isRaise) => goalOf(log.state, part, isRaise),
  };
  const intention = intend(bot, log.state, FATE);
  return (
    !!intention &&
    rollAndPlay(log, intention.dice, (faces) => ({ kind: "play", steps: [intention.step(faces)] }), asPlayer(FATE))
  );
}

const opposition = (table: Table) => inPlay(table).filter(({ id }) => !holderOf(table, id) && !isDeleted(id));

/** Brings in a faction if Fate has nobody left to play. */
export const findOpposition = async (): Promise<unknown> =>
  opposition(currentTable()).length > 0 ||
  bringToTable({ blueprint: rollMissing(newBlueprint("faction")), personal: false });

async function frameScene(): Promise<boolean> {
  await findOpposition();
  const table = currentTable();
  const hero = anyOf(
    Math.random,
    table.seats.filter(({ character }) => character && !isDeleted(character)),
  );
  const [idea] = suggestions(table, 1, FATE);
  const foe = table.members[idea?.opponent ?? ""];
  if (!hero?.character || !foe || !idea) return playTable({ type: "pass", player: FATE }, asPlayer(FATE));
  const cast = [
    { figure: foe.id, player: FATE },
    { figure: hero.character, player: hero.player },
  ];
  const names = { hero: figureName(table, hero.character), foe: figureName(table, foe.id) };
  const title = idea.place || t("edges.frame.untitled", { number: nextSceneNumber(table) });
  return direct(
    { kind: "faceOff", cast },
    { title, place: "", question: idea.question || t("edges.fate.question", names), stage: idea.text },
    FATE,
  );
}

export async function playFate(): Promise<unknown> {
  const log = openScene();
  return log ? playScene(log) : !currentTable().scene && frameScene();
}

/** A yes-or-no question, answered by a d10. */
export async function askFate(question: string, odds: "unlikely" | "even" | "likely"): Promise<boolean> {
  const roll = await throwDice({ formula: "1d10" }, { kind: "edges.question", isPublic: true });
  const [die] = roll?.faces ?? [];
  return !!roll && die !== undefined && playTable({ type: "ask", odds, die }, { text: question, rolls: [roll] });
}
