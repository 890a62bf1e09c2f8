import { actorById, openSheet } from "../../../foundry/documents.ts";
import { isOnline, myId } from "../../../foundry/users.ts";
import { button, cluster, header, labelled, notice, part, pips, row, section } from "../../../foundry/view/parts.ts";
import { text, type Content, type Control } from "../../../foundry/view/parts.ts";
import { factionExit } from "../../../rules/edges/fills.ts";
import { inPlay, personalExits, sharedCharacters, type Seat, type Table } from "../../../rules/edges/table/index.ts";
import { openChronicle } from "../scene/index.ts";
import { openCreation } from "../creation/index.ts";
import { goalOf, influenceOf, tickCount } from "../data.ts";
import { options } from "../options.ts";
import { currentSetting } from "../setting/current.ts";
import { settingParts } from "../setting/index.ts";
import { t, tn } from "../strings.ts";
import { awaited } from "./attention.ts";
import { currentTable, runsTable, tableProblem } from "./log.ts";
import { news } from "./news.ts";
import { nextAction } from "./next-action.ts";
import { figureName, playerName } from "./table-text.ts";

/** More tokens than this are shown as a number. */
const MOST_DRAWN = 5;

function sheetOf(figure: string | null): Control | undefined {
  const actor = actorById(figure ?? "");
  return actor && { key: `sheet-${actor.id}`, run: () => openSheet(actor), drag: { type: "Actor", uuid: actor.uuid } };
}

function ticksOf(figure: string | null) {
  const actor = actorById(figure ?? "");
  if (!actor) return null;
  const label = t("edges.sheet.goalProgress", { count: tickCount(actor) });
  return part("edges/ticks", { boxes: goalOf(actor).ticks, label });
}

function seatRow(table: Table, { player, character }: Seat): Content {
  const current = awaited(table) === player;
  const count = table.tokens[player] ?? 0;
  const name = playerName(table, player);
  const notes = [
    character ? name : t("edges.table.noCharacter"),
    table.director === player && t("edges.table.director"),
    current && t(player === myId() ? "edges.attention.move" : "edges.table.toMove"),
    !isOnline(player) && t("edges.table.offline"),
  ];
  const drawn = count > MOST_DRAWN ? 1 : count;
  return part("edges/seat", {
    player,
    label: character ? figureName(table, character) : name,
    open: sheetOf(character),
    ticks: ticksOf(character),
    note: notes.filter(Boolean).join(" · "),
    current,
    aside: [
      pips({ value: drawn, max: drawn, shape: "token", label: tn("edges.table.tokens", count) }),
      count > MOST_DRAWN && text(`×${count}`),
    ],
  });
}

function factionRow(table: Table, id: string): Content {
  const actor = actorById(id);
  const value = actor ? influenceOf(actor) : 0;
  const track = pips({ value, max: factionExit.won, label: t("edges.sheet.influenceOf", { value }) });
  return row({ label: figureName(table, id), open: sheetOf(id), aside: actor && [track, text(String(value))] });
}

const openManagement = async () => (await import("./manage.ts")).openManagement();

function sceneIds(): string[] {
  const { past, scene } = currentTable();
  return [...past.filter(({ ending }) => ending !== "abandoned"), ...(scene ? [scene] : [])].map(({ id }) => id);
}

const list = (label: string, rows: Content[]) => rows.length > 0 && section(labelled(label, rows));

export function panel(): Content {
  const problem = tableProblem();
  if (problem) return section(notice(problem, "warning"));
  const table = currentTable();
  const exits = { count: personalExits(table), max: options.get().exitsToEnd };
  const factions = inPlay(table, "faction").map(({ id }) => factionRow(table, id));
  const shared = sharedCharacters(table).map(({ id }) =>
    part("edges/seat", { label: figureName(table, id), open: sheetOf(id), ticks: ticksOf(id) }),
  );
  const gone = table.exits.map(({ figure, how }) =>
    row({ label: figureName(table, figure), open: sheetOf(figure), aside: text(t(`edges.status.${how}`), "muted") }),
  );
  return [
    header({
      title: currentSetting().title || t("edges.title"),
      aside: t(table.playingOn ? "edges.table.exitsPlayingOn" : "edges.table.exits", exits),
    }),
    news(),
    section(
      table.seats.map((seat) => seatRow(table, seat)),
      table.seats.length === 0 && text(t("edges.table.empty"), "muted"),
    ),
    // While a scene is live, or it is this player's turn, their controls come before the lists.
    table.scene || table.director === myId() ? nextAction(table) : null,
    list(t("edges.table.factions"), factions),
    list(t("edges.table.shared"), shared),
    list(t("edges.table.gone"), gone),
    table.scene || table.director === myId() ? null : nextAction(table),
    section(
      cluster(
        runsTable(table) && [
          button({ key: "new-character", label: t("edges.create.character"), run: () => openCreation("character") }),
          button({ key: "new-faction", label: t("edges.create.faction"), run: () => openCreation("faction") }),
          button({ key: "manage", label: t("edges.manage.title"), run: openManagement }),
        ],
        button({ key: "chronicle", label: t("edges.table.chronicle"), run: () => openChronicle(sceneIds) }),
      ),
    ),
    settingParts(),
  ];
}
