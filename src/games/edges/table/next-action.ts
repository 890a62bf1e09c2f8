import { isOnline, myId, userName } from "../../../foundry/users.ts";
import { confirm } from "../../../foundry/view/dialogs.ts";
import { button, cluster, details, labelled, notice, section, text } from "../../../foundry/view/parts.ts";
import type { Content } from "../../../foundry/view/parts.ts";
import { seatOf, sharedCharacters, type Table } from "../../../rules/edges/table/index.ts";
import { openCreation } from "../creation/index.ts";
import { arrivalButton, revertButton, sceneView } from "../scene/index.ts";
import { sceneLog } from "../scene/log.ts";
import { t } from "../strings.ts";
import { hasEnded } from "./attention.ts";
import { framingForm } from "./framing.ts";
import { control, currentTable, isDeleted, playTable, runsTable, tableLog, whyNot } from "./log.ts";
import { figureName, playerName, sceneTitle } from "./table-text.ts";

/** What the table is waiting for, and this viewer's part in it. */

export const joinButton = (style: "primary" | "wide" = "primary"): Content =>
  button({ key: "join", label: t("edges.table.join"), style, ...control({ type: "join", name: userName(myId()) }) });

export const newGameButton = (table: Table, style?: "primary"): Content =>
  button({
    key: "new-game",
    label: t("edges.table.newGame"),
    style,
    disabled: whyNot({ type: "newGame", after: table.game }),
    run: async () =>
      (await confirm(t("edges.table.newGame"), t("edges.table.newGameQuestion"), t("edges.table.newGame"))) &&
      playTable({ type: "newGame", after: table.game }),
  });

function characterPrompt(table: Table): Content {
  const spare = sharedCharacters(table).filter(({ id }) => !isDeleted(id));
  const take = (figure: string) =>
    button({ key: `take-${figure}`, label: figureName(table, figure), ...control({ type: "take", figure }) });
  return section(
    button({
      key: "make-character",
      label: t("edges.table.makeCharacter"),
      style: table.scene ? "wide" : "primary",
      run: () => openCreation("character"),
    }),
    spare.length > 0 && labelled(t("edges.table.orTake"), cluster(spare.map(({ id }) => take(id)))),
  );
}

const deletionNotice = (figure: string) =>
  isDeleted(figure) &&
  section(
    notice(t("edges.table.characterDeleted"), "warning"),
    button({ key: "let-go", label: t("edges.manage.retire"), style: "wide", ...control({ type: "retire", figure }) }),
  );

function liveScene(table: Table, id: string): Content {
  const problem = sceneLog.problem(id);
  if (!problem) return sceneView(id);
  const label = t("edges.table.writeOff");
  const run = async () =>
    (await confirm(label, t("edges.table.writeOffQuestion"), label)) && playTable({ type: "writeOff" });
  return section(
    notice(problem, "warning"),
    runsTable(table) && button({ key: "write-off", label, style: "primary", run }),
  );
}

const ending = (table: Table) =>
  section(
    text(t("edges.table.over"), "heading"),
    text(t("edges.table.overHint"), "muted"),
    runsTable(table) && [
      newGameButton(table, "primary"),
      button({ key: "play-on", label: t("edges.table.playOn"), style: "wide", ...control({ type: "playOn" }) }),
    ],
  );

/** A pass or a skip can be taken back until somebody follows it. */
function takeBack(): Content {
  const log = tableLog();
  if (!log?.mayTakeBack || log.steps.at(-1)?.move?.action.type !== "pass") return null;
  return button({ key: "unpass", label: t("edges.table.takeBack"), style: "quiet", run: () => log.takeBack() });
}

function turn(table: Table, player: string): Content {
  const pass = control({ type: "pass", player });
  if (player === myId()) {
    if (table.seats.length === 1 && !seatOf(table, player)?.character) return null;
    return section(
      seatOf(table, player)?.character && [text(t("edges.table.yourTurn"), "heading"), framingForm(table)],
      cluster(
        table.seats.length > 1 && button({ key: "pass", label: t("edges.table.pass"), style: "quiet", ...pass }),
        takeBack(),
      ),
    );
  }
  const name = playerName(table, player);
  const label = t("edges.table.skip");
  const run = async () =>
    (!isOnline(player) || (await confirm(label, t("edges.table.skipQuestion", { name }), label))) && pass.run();
  return section(
    text(t("edges.table.waiting", { name })),
    cluster(runsTable(table) && button({ key: "skip-turn", label, style: "quiet", run }), takeBack()),
  );
}

/** The last scene stays at hand, to be read or reverted. */
function lastScene(table: Table): Content {
  const { id, game } = table.past.at(-1) ?? {};
  if (!id || game !== table.game || sceneLog.problem(id)) return null;
  const isLast = () => !currentTable().scene && currentTable().past.at(-1)?.id === id;
  const summary = t("edges.table.lastScene", { title: sceneTitle(id) });
  return section(details("last-scene", summary, sceneView(id), revertButton(id, isLast)));
}

export function nextAction(table: Table): Content {
  const seat = seatOf(table, myId());
  if (hasEnded(table)) return [ending(table), lastScene(table)];
  return [
    !seat && section(joinButton(table.scene ? "wide" : "primary")),
    seat && (seat.character ? deletionNotice(seat.character) : characterPrompt(table)),
    seat && table.scene && arrivalButton(table.scene.id, table.tokens[myId()] ?? 0),
    table.scene ? liveScene(table, table.scene.id) : [table.director && turn(table, table.director), lastScene(table)],
  ];
}
