import { isConnectionLost } from "../connection.ts";
import { currentGame } from "../game.ts";
import { t } from "../i18n.ts";
import { journalProblem } from "../adapters/journal.ts";
import { troubleNotices } from "../log/troubles.ts";
import { amGM } from "../users.ts";
import { button, cluster, notice, section, type Content } from "../view/parts.ts";
import { openWindow } from "../view/window.ts";
import { handToGame } from "./drop.ts";
import { openSetup } from "./setup.ts";

const WIDTH = 320;
/** Leaves Foundry's sidebar uncovered. */
const SIDEBAR_WIDTH = 370;

function present(): Content {
  const problem = journalProblem();
  return [
    isConnectionLost() &&
      section(
        notice(t("core.connection.lost"), "warning"),
        button({ key: "reload", label: t("core.connection.reload"), style: "primary", run: () => location.reload() }),
      ),
    troubleNotices(),
    problem ? section(notice(problem, "warning")) : currentGame().panel(),
    amGM() &&
      section(cluster(button({ key: "setup", label: t("core.setup.title"), style: "quiet", run: () => openSetup() }))),
  ];
}

export function openPanel(): Promise<void> {
  const left = Math.max(0, innerWidth - SIDEBAR_WIDTH - WIDTH);
  const top = (document.querySelector("#grani-launcher")?.getBoundingClientRect().bottom ?? 0) + 8;
  return openWindow({
    id: "panel",
    title: t("core.panel.title"),
    width: WIDTH,
    left,
    top,
    present,
    onDrop: handToGame,
    focus: "window",
  });
}
