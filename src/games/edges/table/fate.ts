import { anyOf } from "../../../rules/common/random.ts";
import { shortened } from "../../../rules/common/shortened.ts";
import { intend, type Bot } from "../../../rules/edges/bots/decide.ts";
import { FATES_STYLE } from "../../../rules/edges/bots/styles.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { NAME_LENGTH, waitingFor, type Decision, type Scene } from "../../../rules/edges/scene/index.ts";
import { holderOf, inPlay, nextSceneNumber, people, seatOf, type Table } from "../../../rules/edges/table/index.ts";
import { forGender, type Choice } from "../../../rules/setting/index.ts";
import { composer } from "../../../story/composer.ts";
import { currentGame } from "../../../play/game.ts";
import { myId } from "../../../play/people.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import type { Button, Content } from "../../../ui/parts.ts";
import type { DiceRoll } from "../../../world/records.ts";
import { newBlueprint, rollMissing } from "../creation/lists.ts";
import { toMove } from "../play/awaited.ts";
import { bringToTable } from "../play/claim.ts";
import { asPlayer, currentTable, isDeleted, openScene, playTable, tableLog } from "../play/table-log.ts";
import { direct } from "../play/opening.ts";
import { blanks } from "../play/reserve.ts";
import type { SceneLog } from "../play/scene-log.ts";
import { currentSetting } from "../play/setting.ts";
import { t } from "../play/strings.ts";
import { figureName } from "../play/table-text.ts";
import { foresee } from "../scene/forms/form.ts";
import { throwFor } from "../scene/play.ts";
import { closingLine, goalOf, strangerNamed } from "./fate-words.ts";
import { suggestions } from "./suggestions.ts";

/** Fate runs the opposition for a player who is alone. That player's browser makes its moves. */

/** Long enough for the card of the move that Fate answers to be posted first. */
const THINKS_MS = 400;
const MOST_STATES = 100;
const SHEETS_LEFT_TO_PLAYER = 3;

function botFor(table: Table, log: SceneLog, scene: Scene): Bot {
  const { positiveStates, negativeStates } = currentSetting().lists;
  const named = (list: readonly Choice[]) =>
    forGender(list.slice(0, MOST_STATES), "male").map(({ name }) =>
      name.length > NAME_LENGTH ? { name: shortened(name, NAME_LENGTH), description: name } : { name },
    );
  return {
    style: FATES_STYLE,
    random: Math.random,
    states: { positive: named(positiveStates), negative: named(negativeStates) },
    goalOf: (part) => goalOf(table, log, scene, part),
  };
}

function wordsFor(table: Table, { round }: Scene): string {
  if (round === "lastWord") return closingLine(table, "lastWords");
  return round === "aftermath" ? closingLine(table, "partingWords") : "";
}

/** All of Fate's decisions in one round are one move, and so one post. */
async function playRound(table: Table, log: SceneLog): Promise<boolean> {
  const steps: Decision[] = [];
  const rolls: DiceRoll[] = [];
  let scene: Scene | null = log.state;
  const isSameRound = ({ round }: Scene) =>
    round === log.state.round || (round === "goals" && steps[0]?.kind === "call");
  while (scene && isSameRound(scene) && steps.at(-1)?.kind !== "speak") {
    const intention = intend(botFor(table, log, scene), scene, FATE);
    if (!intention) break;
    const roll = intention.dice > 0 ? await throwFor(scene, FATE, intention.dice) : undefined;
    if (roll === null) return false;
    const step = intention.step(roll?.faces ?? []);
    steps.push(step);
    if (roll) rolls.push(roll);
    scene = foresee(scene, step, FATE);
  }
  return log.play({ kind: "play", steps }, { ...asPlayer(FATE), rolls, text: wordsFor(table, log.state) });
}

/** A loser with nothing to decide is not waited for, but Fate still has its say. */
const owesAccount = ({ parts }: Scene) => parts.some((part) => part.player === FATE && part.owesAccount);

const opposition = (table: Table) => inPlay(table).filter(({ id }) => !holderOf(table, id) && !isDeleted(id));

/** Brings in a faction if Fate has nobody left to play. */
const findOpposition = async (): Promise<unknown> =>
  opposition(currentTable()).length > 0 ||
  bringToTable({ blueprint: rollMissing(newBlueprint("faction")), personal: false });

/**
 * A hook that names no opponent is about people, not factions. If Fate has nobody to play, it makes a character of
 * someone whom the player has spoken of, as long as that leaves the player blank sheets for their own.
 */
async function findPerson(): Promise<string | undefined> {
  const characters = () => opposition(currentTable()).filter(({ kind }) => kind === "character");
  if (characters().length === 0 && blanks("character").length > SHEETS_LEFT_TO_PLAYER) {
    const name = strangerNamed(currentTable()) ?? "";
    await bringToTable({ blueprint: rollMissing({ ...newBlueprint("character"), name }), personal: false });
  }
  return anyOf(Math.random, characters())?.id;
}

async function frameScene(): Promise<boolean> {
  await findOpposition();
  const [idea] = suggestions(currentTable(), 1, FATE);
  const foe = idea && !idea.namesOpponent ? ((await findPerson()) ?? idea.opponent) : idea?.opponent;
  const table = currentTable();
  const hero = anyOf(
    Math.random,
    table.seats.filter(({ character }) => character && !isDeleted(character)),
  );
  if (!hero?.character || !idea || !foe) return playTable({ type: "pass", player: FATE }, asPlayer(FATE));
  const cast = [
    { figure: foe, player: FATE },
    { figure: hero.character, player: hero.player },
  ];
  const names = { hero: figureName(table, hero.character), foe: figureName(table, foe) };
  const { place } = idea;
  // Later goals quote the title, so it is kept short.
  const title = place.replace(/,.*/, "") || t("edges.frame.untitled", { number: nextSceneNumber(table) });
  const question = idea.question || t("edges.fate.question", names);
  return direct(
    { kind: "faceOff", cast },
    { title, place: place === title ? "" : place, question, stage: idea.text },
    FATE,
  );
}

/** After a scene Fate waits to be told to go on, so that no page turns before its ending is read. */
function isTurnPassed(): boolean {
  const action = tableLog()?.steps.at(-1)?.move?.action;
  return action?.type === "pass" && action.player !== FATE && toMove().includes(FATE);
}

function isDue(): boolean {
  if (currentGame().id !== "edges") return false;
  const scene = openScene()?.state;
  return scene ? waitingFor(scene, FATE) !== null || owesAccount(scene) : isTurnPassed();
}

function playFate(): Promise<boolean> {
  const [table, log] = [currentTable(), openScene()];
  if (!log) return frameScene();
  if (waitingFor(log.state, FATE)) return playRound(table, log);
  return log.play({ kind: "say" }, { ...asPlayer(FATE), text: closingLine(table, "partingWords") });
}

export function fateFollowUps(): FollowUp[] {
  const run = async () => {
    await new Promise((resolve) => setTimeout(resolve, THINKS_MS));
    return isDue() && playFate();
  };
  return isDue() ? [{ key: "fate", may: ({ id }) => seatOf(currentTable(), id) !== undefined, run }] : [];
}

export const fatesTurn = (links: (Button | false)[]): Content =>
  composer({
    title: t("edges.fate.directs"),
    links,
    main: { key: "fate-go-on", label: t("edges.fate.goOn"), run: frameScene },
  });

async function seatFate(): Promise<boolean> {
  await findOpposition();
  return playTable({ type: "join", name: "Fate" }, asPlayer(FATE));
}

export function aloneButton(table: Table): Button | false {
  const isAlone = !table.scene && !seatOf(table, FATE) && people(table).every((player) => player === myId());
  return isAlone && { key: "play-alone", label: t("edges.fate.seat"), run: seatFate };
}
