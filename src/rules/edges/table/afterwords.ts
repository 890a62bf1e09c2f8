import type { Step } from "../../log/index.ts";
import type { Scene } from "../scene/index.ts";
import type { About, TableMove } from "./moves.ts";
import { isOver, people, type Table } from "./state.ts";

/**
 * Words that hold nobody up and may come at any time: a loser's account, a scene's answer, an epilogue. Each is the
 * narration of a `write` move, so the table's state holds none of them.
 */

export type TableStep = Step<TableMove, Table>;

function keyOf(about: About): string {
  switch (about.kind) {
    case "account":
      return `account ${about.scene} ${about.part}`;
    case "answer":
      return `answer ${about.scene}`;
    case "exit":
      return `exit ${about.scene} ${about.figure}`;
    case "ending":
      return `ending ${about.game}`;
  }
}

/** Finds the `write` moves of a table's log by what they are about. */
export class Afterwords {
  private readonly places = new Map<string, number[]>();
  private steps: readonly TableStep[] = [];
  private read = 0;
  private lastRead: TableStep | undefined;

  /** Reads only the steps that are new since the last call, unless the log was replayed afresh. */
  of(steps: readonly TableStep[]): this {
    const isContinued = this.read > 0 && steps[this.read - 1]?.after === this.lastRead?.after;
    if (!isContinued) this.places.clear();
    for (let place = isContinued ? this.read : 0; place < steps.length; place++) {
      const action = steps[place]?.move?.action;
      if (action?.type !== "write") continue;
      const key = keyOf(action.about);
      this.places.set(key, [...(this.places.get(key) ?? []), place]);
    }
    [this.steps, this.read, this.lastRead] = [steps, steps.length, steps.at(-1)];
    return this;
  }

  /** Oldest first. Of several answers to one scene, the last stands. */
  about(about: About): TableStep[] {
    return (this.places.get(keyOf(about)) ?? []).flatMap((place) => this.steps[place] ?? []);
  }
}

/** What this player is invited to write and has not. `scene` is the open one, or else the last. */
export function wordsOwed(
  table: Table,
  written: Afterwords,
  { player, scene, exitsToEnd }: { player: string; scene: Scene | null; exitsToEnd: number },
): About[] {
  const last = table.past.at(-1);
  const isPlayed = last?.id === scene?.id && (last?.ending === "played" || last?.ending === "peace");
  const owed: About[] = [];
  if (scene && (isPlayed || scene.id === table.scene?.id)) {
    const silent = scene.parts.filter((part) => part.player === player && part.owesAccount);
    owed.push(...silent.map(({ id }) => ({ kind: "account", scene: scene.id, part: id }) as const));
  }
  const own = table.exits.filter((exit) => exit.player === player);
  owed.push(...own.map(({ figure, scene: id }) => ({ kind: "exit", scene: id, figure }) as const));
  if (last && isPlayed && last.director === player) owed.push({ kind: "answer", scene: last.id });
  const unwritten = owed.filter((about) => written.about(about).length === 0);

  const ending = { kind: "ending", game: table.game } as const;
  const isAsked = !table.scene && isOver(table, exitsToEnd) && people(table).includes(player);
  return isAsked && !written.about(ending).some(({ by }) => by === player) ? [...unwritten, ending] : unwritten;
}
