import { refOf } from "../../../play/actors.ts";
import { playerOf } from "../../../play/players.ts";
import { suggestions } from "../../../rules/pool/sessions.ts";
import type { GameActor } from "../../../world/records.ts";
import { playerCharacters } from "../data/players.ts";
import { tableState } from "./table-log.ts";

export type Grant = "experience" | "fanMail";

/** Fan mail is dealt to players, so it goes to one character of each. */
export function recipients(grant: Grant): GameActor[] {
  const all = playerCharacters();
  return all.filter(
    (actor) => grant === "experience" || all.find((other) => playerOf(other) === playerOf(actor)) === actor,
  );
}

/** What the time played suggests giving, and to whom. */
export function suggested(grant: Grant): { amount: number; actors: GameActor[] } {
  const due = (actor: GameActor) => suggestions(tableState().session, refOf(actor), Date.now())[grant];
  const amount = Math.max(0, ...recipients(grant).map(due));
  return { amount, actors: recipients(grant).filter((actor) => due(actor) === amount) };
}
