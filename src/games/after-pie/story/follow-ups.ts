import { actorsOf } from "../../../play/game.ts";
import { nextLogId } from "../../../play/runtime.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import { isRecorded } from "../../../story/gm/outline.ts";
import type { GameActor } from "../../../world/records.ts";
import { onSheet } from "../changes.ts";
import { chaptersOf } from "../childhood.ts";
import { numbersToCopy } from "../creation.ts";
import { characterData } from "../data.ts";
import { evening, exchanges } from "../logs.ts";
import { isGiven, removeTraining, trainingsOf } from "../trainers.ts";

/** Numbers and skills are the effects of moves. These are the other writes that follow from one. */

/** So that a copy or an export of the character has its biography. */
const chaptersToCopy = (actor: GameActor): FollowUp[] =>
  chaptersOf(actor)
    .filter(({ age, left }) => left && !characterData.read(actor).chapters[age]?.left)
    .map(({ age, ...chapter }) =>
      onSheet(actor, `chapter ${age}`, () => characterData.update(actor, { chapters: { [age]: chapter } })),
    );

const trainingsToRemove = (actor: GameActor): FollowUp[] =>
  trainingsOf(actor)
    .filter((training) => isGiven(actor, training))
    .map((training) => onSheet(actor, training.id, () => removeTraining(actor, training)));

/** Someone may start another exchange before the last has been put in the story. */
const EXCHANGES_WATCHED = 3;
const FIRST_FORMAT_WITH_FOLLOW_UPS = 3;

/** Finding the latest reads them all, so that is done again only when one has been started. */
let latest = { nextId: "", ids: [""] };

function latestExchanges(): string[] {
  const nextId = nextLogId(exchanges.kind);
  if (latest.nextId !== nextId)
    latest = {
      nextId,
      ids: exchanges
        .all()
        .slice(-EXCHANGES_WATCHED)
        .map(({ id }) => id),
    };
  return latest.ids;
}

const strikesToTell = (): FollowUp[] =>
  latestExchanges().flatMap((id) => {
    const log = exchanges.get(id);
    const strike = log?.steps.find(({ move }) => move?.type === "strike");
    if (!strike || strike.entry.v < FIRST_FORMAT_WITH_FOLLOW_UPS || isRecorded(evening, id)) return [];
    return { key: id, restsOn: log, run: () => evening.record({ key: id, data: { is: "blows", log: id } }) };
  });

export function followUps(): FollowUp[] {
  const actors = actorsOf("afterPie");
  const onSheets = [numbersToCopy, chaptersToCopy, trainingsToRemove].flatMap((listDue) => actors.flatMap(listDue));
  return [...onSheets, ...strikesToTell()];
}
