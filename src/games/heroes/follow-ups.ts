import * as v from "valibot";
import { BY_THE_TABLE } from "../../play/follow-ups.ts";
import type { FollowUp } from "../../play/waiting.ts";
import type { MoveOf } from "../../rules/evening/moves.ts";
import { sessionOpeningSchema } from "../../rules/heroes/session.ts";
import { deriveId } from "../../rules/log/ids.ts";
import { isRecorded, recentMoves } from "../../story/gm/outline.ts";
import { facetToName } from "./advances.ts";
import { allHeroes } from "./hero.ts";
import { clocks, evening, resultSchema, sessions } from "./logs.ts";

/** Clocks and the session's questions follow from what stands in the story. */

function afterResult({ key, data: stored, actor }: MoveOf<"result">): FollowUp["run"] | null {
  const { success, output: data } = v.safeParse(resultSchema, stored);
  if (!success) return null;
  if (data.is === "clock") {
    const { log: id, opening } = data;
    return opening && !clocks.get(id) ? () => clocks.open(opening, { id }) : null;
  }
  const clock = data.is === "check" && clocks.get(data.clock ?? "");
  if (!clock || clock.closed || clock.state.entries.some((entry) => entry.key === key)) return null;
  return () => clock.play({ type: "check", actor: actor?.id ?? "", check: data.check, key }, BY_THE_TABLE);
}

function afterSession({ number, data }: MoveOf<"endSession">): FollowUp["run"] | null {
  if (!v.is(sessionOpeningSchema, data)) return null;
  const id = deriveId(sessions.kind, "session", number);
  if (isRecorded(evening, id)) return null;
  return async () =>
    (await sessions.open(data, { id })) && evening.record({ key: id, data: { is: "session", log: id } });
}

export function followUps(): FollowUp[] {
  const work = [
    ...recentMoves(evening, "result").map((move) => ({ key: move.id, run: afterResult(move) })),
    ...recentMoves(evening, "endSession").map((move) => ({ key: move.id, run: afterSession(move) })),
  ];
  const fromStory = work.flatMap(({ key, run }) => (run ? { key, restsOn: evening.log, run } : []));
  return [...fromStory, ...allHeroes().flatMap(facetToName)];
}
