import * as v from "valibot";

type Strings = typeof import("../../lang/core/self-check.en.json");
type IdOf<Key> = Key extends `core.selfCheck.probe.${infer Id}` ? Id : never;

/** The name under which docs/foundry-assumptions.md lists an assumption. */
export type ProbeId = IdOf<keyof Strings>;

const MOST_WRITES = 20;

export const errandSchema = v.variant("task", [
  v.object({ task: v.literal("answer") }),
  v.object({ task: v.literal("addPage"), journal: v.string() }),
  v.object({
    task: v.literal("write"),
    journal: v.string(),
    page: v.string(),
    keys: v.pipe(v.array(v.pipe(v.string(), v.regex(/^\w+$/))), v.maxLength(MOST_WRITES)),
  }),
  v.object({ task: v.literal("settle"), actor: v.string() }),
  v.object({ task: v.literal("leaveFolder"), actor: v.string() }),
  v.object({ task: v.literal("ownFlag") }),
  v.object({ task: v.literal("read"), message: v.string() }),
]);

export type Errand = v.InferOutput<typeof errandSchema>;

/** Has the connected player's client do something, and gives its answer. */
export interface Helper {
  id: string;
  ask: (errand: Errand) => Promise<unknown>;
}

/** Tries one assumption, and throws if it does not hold. A string that it gives goes into the report. */
export type Probe = () => Promise<string | void> | string | void;
export type PlayerProbe = (helper: Helper) => ReturnType<Probe>;
export type Probes<Kind = Probe> = Partial<Record<ProbeId, Kind>>;

/** Findings are in English whatever the language: they are for the bug tracker. */
export function ensure(condition: unknown, finding: string): asserts condition {
  if (!condition) throw new Error(finding);
}

export function ensureSame(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  ensure(got === wanted, `${what}: expected ${wanted}, got ${got}`);
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const PATIENCE_MS = 5000;
const POLL_MS = 50;

/** Waits for something that another client, or Foundry's interface, does in its own time. */
export async function eventually<Found>(look: () => Found | null | undefined | false, finding: string): Promise<Found> {
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    const found = look();
    if (found) return found;
    await pause(POLL_MS);
  }
  throw new Error(finding);
}
