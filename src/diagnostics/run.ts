import { currentGame } from "../play/game.ts";
import { people } from "../play/people.ts";
import { trusted } from "../world/casts.ts";
import { chatProbes } from "./chat-probes.ts";
import { dataProbes } from "./data-probes.ts";
import { interfaceProbes } from "./interface-probes.ts";
import { playerProbes } from "./player-probes.ts";
import { registerProbeCard } from "./probe-card.ts";
import type { Helper, Probe, ProbeId, Probes } from "./probe.ts";
import { QUERY } from "./query.ts";
import { sweep } from "./scratch.ts";
import { sheetProbes } from "./sheet-probes.ts";
import { tokenProbes } from "./token-probes.ts";
import { viewProbes } from "./view-probes.ts";
import { worldProbes } from "./world-probes.ts";

export interface Finding {
  id: ProbeId;
  status: "passed" | "failed" | "skipped";
  detail: string;
}

const QUERY_TIMEOUT_MS = 30_000;
const PROBE_TIMEOUT_MS = 60_000;

/** A connected player, of the lowest role there is: what they may do, everyone may. */
export function findHelper(): (Helper & { name: string; role: number }) | undefined {
  const players = people().flatMap(({ id, isGM, online }) => (!isGM && online && game.users.get(id)) || []);
  const [user] = players.sort((a, b) => a.role - b.role);
  if (!user) return undefined;
  const { id, name, role } = user;
  return {
    id,
    name,
    role,
    ask: (errand) => user.query(QUERY, errand, { timeout: QUERY_TIMEOUT_MS }),
  };
}

async function attempt(id: ProbeId, probe: Probe): Promise<Finding> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>(
    (_, reject) => (timer = setTimeout(reject, PROBE_TIMEOUT_MS, new Error("timed out"))),
  );
  try {
    return { id, status: "passed", detail: (await Promise.race([probe(), late])) ?? "" };
  } catch (error) {
    return { id, status: "failed", detail: error instanceof Error ? error.message : String(error) };
  } finally {
    clearTimeout(timer);
  }
}

const entriesOf = <Kind>(probes: Probes<Kind>) => trusted<[ProbeId, Kind][]>(Object.entries(probes));

/** Tries every assumption in turn. One that fails stops nothing, and the last deletes what the others made. */
export async function* runProbes(helper: Helper | undefined): AsyncGenerator<Finding> {
  registerProbeCard();
  const alone = {
    ...viewProbes,
    ...sheetProbes,
    ...interfaceProbes,
    ...dataProbes,
    ...tokenProbes,
    ...chatProbes,
    ...worldProbes,
  };
  for (const [id, probe] of entriesOf(alone)) yield await attempt(id, probe);

  let reachable = helper;
  for (const [id, probe] of entriesOf(playerProbes)) {
    const asked = reachable;
    const detail = helper ? "the player's client does not answer" : "no player is connected";
    const finding: Finding = asked ? await attempt(id, () => probe(asked)) : { id, status: "skipped", detail };
    if (id === "queries" && finding.status === "failed") reachable = undefined;
    yield finding;
  }
  yield await attempt("cleanUp", sweep);
}

/** Plain text for a bug report. */
export function report(findings: readonly Finding[], helperRole: number | undefined): string {
  const modules = game.modules.contents.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const count = (status: Finding["status"]) =>
    `${findings.filter((finding) => finding.status === status).length} ${status}`;
  return [
    `Grani ${game.system.version} on Foundry ${game.version}; game ${currentGame().id}; language ${game.i18n.lang}`,
    `Browser: ${navigator.userAgent}`,
    `Modules: ${modules.join(", ") || "none"}`,
    `Helping player's role: ${helperRole ?? "none connected"}`,
    `${count("passed")}, ${count("failed")}, ${count("skipped")}`,
    "",
    ...findings.map(({ id, status, detail }) => `${status.toUpperCase()} ${id}${detail && `: ${detail}`}`),
  ].join("\n");
}
