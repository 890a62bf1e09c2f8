import { actorByRef, newId, update } from "../../../play/actors.ts";
import { actorsOf, currentGame } from "../../../play/game.ts";
import { amActiveGM, amGM, myId } from "../../../play/people.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import type { Blueprint } from "../../../rules/edges/creation.ts";
import { deriveId } from "../../../rules/log/index.ts";
import type { Data } from "../../../world/casts.ts";
import { LEVELS, type GameActor } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { BLANK, isBlank, kindOf } from "./data.ts";
import { t } from "./strings.ts";
import { currentTable } from "./table-log.ts";

/**
 * Players cannot create actors, so a GM's client keeps blank ones that everyone owns. Two GM tabs may both top the
 * reserve up: that only makes it larger, since ids are random and nothing is overwritten.
 */

type Kind = Blueprint["type"];

const KINDS = ["character", "faction"] as const;
const SIZE = { character: 12, faction: 10 };

const everyoneOwns = () => ({ default: LEVELS.OWNER });
const folders = () => world.actors.folders("reserve");

export function blanks(kind: Kind): GameActor[] {
  const { members } = currentTable();
  return actorsOf("edges").filter(
    (actor) => kindOf(actor) === kind && actor.isOwner && isBlank(actor) && !members[actor.id],
  );
}

const blankData = (kind: Kind): Data => ({
  name: t(`edges.reserve.${kind}`),
  type: kind,
  folder: folders()[0] ?? null,
  ownership: everyoneOwns(),
  system: { ...(kind === "character" && { ruleset: "edges" }), edges: { claim: BLANK } },
});

/** Only a GM can make an actor that everyone owns. */
const mayMakeBlanks = () => amGM() && world.people.may("createActors");

export const hasRoomFor = (kind: Kind): boolean => mayMakeBlanks() || blanks(kind).length > 0;

/** The choice follows from `seed`, so two players who make different figures at once seldom reach for one blank. */
export async function findBlank(kind: Kind, seed = newId(), taken: string[] = []): Promise<string | undefined> {
  const free = blanks(kind).filter(({ id }) => !taken.includes(id));
  if (free.length === 0 && mayMakeBlanks()) free.push(...(await world.actors.create([blankData(kind)])));
  const rank = (id: string) => deriveId(seed, id);
  return free.map(({ id }) => id).sort((a, b) => (rank(a) < rank(b) ? -1 : 1))[0];
}

/** The reserve's folder is for blanks alone. */
export const isMisfiled = (actor: GameActor): boolean => folders().includes(actor.folder?.id ?? "") && !isBlank(actor);

function refill(): FollowUp["run"] | null {
  const wanted = KINDS.flatMap((kind) => Array<Kind>(Math.max(0, SIZE[kind] - blanks(kind).length)).fill(kind));
  if (wanted.length === 0 || !mayMakeBlanks()) return null;
  return async () => {
    if (folders().length === 0) await world.actors.createFolder("reserve", t("edges.reserve.folder"));
    await world.actors.create(wanted.map(blankData));
  };
}

/** A world that plays another game has no use for it. */
function disband(): FollowUp["run"] | null {
  const ids = KINDS.flatMap(blanks).map(({ id }) => id);
  if (ids.length === 0 && folders().length === 0) return null;
  return async () => (await world.actors.delete(ids)) && world.actors.deleteFolders(folders());
}

/** An adopted actor may come to be played by anyone, and only a GM can allow that. */
function share(actor: GameActor): FollowUp["run"] | null {
  const isShared = actor.ownership.default === LEVELS.OWNER || currentGame().id !== "edges";
  const changes = { ...(!isShared && { ownership: everyoneOwns() }), ...(isMisfiled(actor) && { folder: null }) };
  return Object.keys(changes).length > 0 ? () => update(actor, changes) : null;
}

export function reserveFollowUps(): FollowUp[] {
  if (!amActiveGM()) return [];
  const actors = Object.keys(currentTable().members).flatMap((id) => actorByRef(id) ?? []);
  const work = [
    ...actors.map((actor) => ({ key: `share ${actor.id}`, run: share(actor) })),
    { key: "reserve", run: currentGame().id === "edges" ? refill() : disband() },
  ];
  return work.flatMap(({ key, run }) => (run ? { key, run, may: ({ id }) => id === myId() } : []));
}
