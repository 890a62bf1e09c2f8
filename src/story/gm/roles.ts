import { actorByRef } from "../../play/actors.ts";
import { playerOf } from "../../play/players.ts";
import type { EveningMove, Figure } from "../../rules/evening/moves.ts";
import type { Role } from "../model.ts";
import { sentences } from "../strings.ts";
import type { EveningViews } from "./contract.ts";
import { figureOf } from "./evening.ts";
import { peopleMet } from "./outline.ts";
import type { CampaignPart } from "./parts.ts";
import { speakerOf } from "./posts.ts";

function figureIn(move: EveningMove | null): Figure | undefined {
  if (move?.type === "post") return move.speaker;
  if (move?.type === "meet") return move.person;
  return move && "actor" in move ? move.actor : undefined;
}

/** For the book: the players' characters and the people whom they met in one part, in the order in which they came on. */
export function rolesIn(views: EveningViews, { start, end }: CampaignPart): Role[] {
  const steps = views.evening.log?.steps.slice(start, end) ?? [];
  const met = new Map(peopleMet(views.evening).map((person) => [person.id, person]));
  const known = (figure: Figure) => ({ id: figure.id, ...speakerOf(views, figure) });
  return [...new Set(steps.flatMap(({ move }) => figureIn(move)?.id ?? []))].flatMap((id): Role | [] => {
    const [actor, person] = [actorByRef(id), met.get(id)];
    if (actor && playerOf(actor)) return { ...known(figureOf(actor)), ...views.role(actor) };
    return person ? { ...known(person), about: sentences(person.note), fate: "", isMinor: true } : [];
  });
}
