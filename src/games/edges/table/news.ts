import { on } from "../../../foundry/hooks.ts";
import { myId } from "../../../foundry/users.ts";
import { button, section, text, type Content } from "../../../foundry/view/parts.ts";
import { seatOf } from "../../../rules/edges/table/index.ts";
import { sinceLastMove } from "../scene/index.ts";
import { sceneLog } from "../scene/log.ts";
import { t, tn } from "../strings.ts";
import { currentTable, tableLog } from "./log.ts";
import { describeStep } from "./records.ts";

/** What a returning player has missed. It is gathered at login, and stays until they dismiss it or move. */

const MOST_LINES = 8;
let lines: string[] = [];

/** In the order of the logs, since clocks differ. */
function missed(): string[] {
  const steps = tableLog()?.steps ?? [];
  const scenes = steps.map(({ move }) => (move?.action.type === "open" ? move.action.scene : null));
  const playedIn = (scene?: string | null) => scene && sceneLog.get(scene)?.steps.some(({ by }) => by === myId());
  const lastMine = steps.findLastIndex(({ by }, at) => by === myId() || playedIn(scenes[at]));
  return steps.slice(Math.max(0, lastMine)).flatMap((step, offset) => {
    const scene = scenes[lastMine + offset];
    return [(offset > 0 && describeStep(step)) || [], scene ? sinceLastMove(scene) : []].flat();
  });
}

export function gatherNews(): void {
  if (seatOf(currentTable(), myId())) lines = missed();
  on("logChanged", ({ id, kind }) => {
    const log = kind === sceneLog.kind ? sceneLog.get(id) : tableLog();
    if (log?.id === id && log.steps.at(-1)?.by === myId()) lines = [];
  });
}

export const news = (): Content =>
  lines.length > 0 &&
  section(
    text(t("edges.news.title"), "heading"),
    lines.length > MOST_LINES && text(tn("edges.news.earlier", lines.length - MOST_LINES), "muted"),
    lines.slice(-MOST_LINES).map((line) => text(line)),
    button({ key: "dismiss-news", label: t("edges.news.dismiss"), style: "quiet", run: () => (lines = []) }),
  );
