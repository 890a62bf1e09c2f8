import { actorByRef, openSheet } from "../../../play/actors.ts";
import { isOnline, myId } from "../../../play/people.ts";
import { FATE, type Figure } from "../../../rules/edges/model.ts";
import { isOneBlowFromDefeat, LOWEST_IN_PLAY } from "../../../rules/edges/numbers.ts";
import { waitsOf } from "../../../rules/edges/scene/index.ts";
import {
  gameFills,
  holderOf,
  inPlay,
  seatOf,
  sharedCharacters,
  type Seat,
  type Table,
} from "../../../rules/edges/table/index.ts";
import type { CastGroup, CastMember } from "../../../story/model.ts";
import { mapped } from "../../../story/sequence.ts";
import { narrator } from "../../../story/speech.ts";
import { dotted } from "../../../story/strings.ts";
import { cluster, section, smallButton, type Content, type Control } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { openCreation } from "../creation/window.ts";
import { toMove } from "../play/awaited.ts";
import { characterData, isFaction } from "../play/data.ts";
import { figureNow } from "../play/figure.ts";
import { shownParameterName } from "../play/setting.ts";
import { t, tn } from "../play/strings.ts";
import { currentTable, isDeleted, openScene, runsTable } from "../play/table-log.ts";
import { figureName, playerName } from "../play/table-text.ts";
import { speakerOf } from "../scene/posts.ts";
import { mayOpenInterlude, openInterlude } from "../table/interludes.ts";
import { openSettingWindow } from "../setting/window.ts";
import { openQuestion } from "../table/question.ts";

/** Everyone at the table, as they stand now. */

const sheetOf = (actor: GameActor): Control => ({
  key: `sheet-${actor.id}`,
  run: () => openSheet(actor),
  drag: { type: "Actor", uuid: actor.uuid },
});

const isLow = (value: number) => value <= LOWEST_IN_PLAY + 1;

function prospect(table: Table, figure: Figure): string | null {
  if (figure.goal?.ticks.filter((ticked) => !ticked).length === 1) return t("edges.cast.nearWin");
  return isOneBlowFromDefeat(gameFills(table), figure, table.lowered) ? t("edges.cast.nearDefeat") : null;
}

function playerNote(table: Table, player: string): string {
  return dotted(
    player === myId() ? t("edges.cast.you") : playerName(table, player),
    table.director === player && t("edges.table.director"),
    player !== FATE && !isOnline(player) && t("edges.table.offline"),
  );
}

function tokensOf(table: Table, player: string): CastMember["tokens"] {
  const count = table.tokens[player] ?? 0;
  return { count, label: tn("edges.table.tokens", count) };
}

function line(table: Table, id: string, note?: string): CastMember {
  const actor = actorByRef(id);
  const isGone = actor ? undefined : t("edges.status.deleted");
  return { id, ...speakerOf(id, figureName(table, id)), note: isGone ?? note, open: actor && sheetOf(actor) };
}

function card(table: Table, id: string, player: string | undefined, current: boolean): CastMember {
  const actor = actorByRef(id);
  const seated = player && { player, current, tokens: tokensOf(table, player) };
  if (!actor) return { ...line(table, id), ...seated };
  const figure = figureNow(actor);
  const boxes = isFaction(actor) ? figure.parameters.slice(0, 1) : figure.parameters;
  return {
    ...line(table, id, dotted(player && playerNote(table, player), prospect(table, figure))),
    ...seated,
    goal: isFaction(actor) ? undefined : characterData.read(actor).goal.text,
    numbers: boxes.map((value, box) => ({
      label: shownParameterName(figure.parameterNames, box),
      value,
      ticked: figure.goal?.ticks[box],
      low: isLow(value),
    })),
    aspects: figure.aspects.map(({ name }) => name),
    states: figure.states.map(({ name, polarity }) =>
      polarity === "positive" ? { label: `+ ${name}`, tone: "good" } : { label: `− ${name}`, tone: "bad" },
    ),
  };
}

function seatCard(table: Table, { player, character }: Seat): CastMember {
  const current = toMove(table).includes(player);
  if (character) return card(table, character, player, current);
  const note = dotted(playerNote(table, player), player !== FATE && t("edges.table.noCharacter"));
  return { id: player, ...narrator(playerName(table, player)), player, note, current, tokens: tokensOf(table, player) };
}

function factionLine(table: Table, id: string): CastMember {
  const actor = actorByRef(id);
  const [value = 0] = actor ? figureNow(actor).parameters : [];
  return line(table, id, t("edges.sheet.influenceOf", { value }).toLocaleLowerCase());
}

export function castOf(): CastGroup[] {
  const table = currentTable();
  const scene = openScene()?.state;
  const parts = scene?.parts ?? [];
  const waits = scene ? waitsOf(scene) : [];
  const isElsewhere = ({ id }: { id: string }) => !parts.some((part) => part.id === id);
  const isShown = ({ player, character }: Seat) =>
    character ? !isElsewhere({ id: character }) : parts.some((part) => part.player === player);
  const isAtHand = ({ id }: { id: string }) => isElsewhere({ id }) && !isDeleted(id);
  const shared = sharedCharacters(table).filter(isAtHand);
  return [
    {
      title: t("edges.cast.inScene"),
      members: parts.map(({ id, player }) =>
        card(
          table,
          id,
          player,
          waits.some((wait) => wait.player === player && (wait.part ?? id) === id),
        ),
      ),
    },
    {
      title: t("edges.cast.atTable"),
      members: mapped(
        table.seats.filter((seat) => !isShown(seat)),
        (seat) => seatCard(table, seat),
      ),
    },
    {
      title: t("edges.table.factions"),
      brief: true,
      members: mapped(inPlay(table, "faction").filter(isAtHand), ({ id }) => factionLine(table, id)),
    },
    { title: t("edges.table.shared"), brief: true, members: mapped(shared, ({ id }) => line(table, id)) },
    {
      title: t("edges.table.gone"),
      brief: true,
      members: mapped(table.exits, ({ figure, how }) => line(table, figure, t(`edges.status.${how}`))),
    },
  ];
}

/** Those who were in the scenes of a game that is over. */
export function castOfPast(table: Table, figures: Iterable<string>): CastGroup[] {
  const members = [...figures].map((id) => line(table, id, holderOf(table, id)?.name));
  return [{ title: t("edges.cast.atTable"), brief: true, members }];
}

export function castControls(): Content {
  const table = currentTable();
  return section(
    cluster(
      runsTable(table) && [
        smallButton("new-character", t("edges.create.character"), () => openCreation("character")),
        smallButton("new-faction", t("edges.create.faction"), () => openCreation("faction")),
      ],
      seatOf(table, myId()) && smallButton("ask-fate", t("edges.fate.ask"), openQuestion),
      mayOpenInterlude(table) && smallButton("interlude", t("edges.interlude.open"), openInterlude),
      smallButton("setting", t("edges.cast.setting"), openSettingWindow),
    ),
  );
}
