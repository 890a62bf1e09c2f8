import { on } from "../../../foundry/hooks.ts";
import { myId } from "../../../foundry/users.ts";
import { button, section, stack, text, type Content } from "../../../foundry/view/parts.ts";
import { seatOf } from "../../../rules/edges/table/index.ts";
import { sinceLastMove } from "../scene/index.ts";
import { sceneLog } from "../scene/log.ts";
import { t, tn } from "../strings.ts";
import { currentTable, tableLog } from "./log.ts";
import { describeStep } from "./table-text.ts";

/** What a returning player has missed. It is gathered at login, and stays until they dismiss it or move. */

const MOST_LINES = 6;

/** `scene` is the latest one, whose moves can be read here too. */
let missed: { lines: string[]; scene: string | undefined } | null = null;

/** Goes by the order of the logs, since clocks differ. */
function gather(): typeof missed {
  const steps = tableLog()?.steps ?? [];
  const scenes = steps.map(({ move }) => (move?.action.type === "open" ? move.action.scene : undefined));
  const playedIn = (scene?: string) => scene && sceneLog.get(scene)?.steps.some(({ by }) => by === myId());
  const lastMine = steps.findLastIndex(({ by }, at) => by === myId() || playedIn(scenes[at]));
  return {
    lines: steps.slice(lastMine + 1).flatMap((step) => describeStep(step) ?? []),
    scene: scenes.findLast(Boolean),
  };
}

export function gatherNews(): void {
  if (seatOf(currentTable(), myId())) missed = gather();
  if (!news()) missed = null;
  on("logChanged", ({ id, kind }) => {
    const log = kind === sceneLog.kind ? sceneLog.get(id) : tableLog();
    if (log?.id === id && log.steps.at(-1)?.by === myId()) missed = null;
  });
}

export function news(): Content {
  const { lines = [], scene } = missed ?? {};
  const moves = scene && sinceLastMove(scene);
  if (lines.length === 0) return moves;
  return [
    section(
      text(t("edges.news.title"), "heading"),
      lines.length > MOST_LINES && text(tn("edges.news.earlier", lines.length - MOST_LINES), "muted"),
      stack(lines.slice(-MOST_LINES).map((line) => text(line))),
      button({ key: "dismiss-news", label: t("edges.news.dismiss"), style: "quiet", run: () => (missed = null) }),
    ),
    moves,
  ];
}
