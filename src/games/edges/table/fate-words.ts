import { actorByRef } from "../../../play/actors.ts";
import { nameKey } from "../../../rules/common/names.ts";
import { shortened } from "../../../rules/common/shortened.ts";
import { peopleNamed, voiceWant, wantsOf, type Memory, type Want } from "../../../rules/edges/fate/wants.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { GOAL_LENGTH, type Participant, type Scene } from "../../../rules/edges/scene/index.ts";
import { inPlay, type Table } from "../../../rules/edges/table/index.ts";
import { dataOf } from "../play/data.ts";
import { sceneLog, type SceneLog } from "../play/scene-log.ts";
import { currentSetting } from "../play/setting.ts";
import { t } from "../play/strings.ts";
import { figureName } from "../play/table-text.ts";

/** What Fate's figures say: their goals, and their last word. */

/** Further back than this, a grudge is forgotten and a line may be said again. */
const SCENES_REMEMBERED = 40;
/** A person is on Fate's mind if the player has named them in so many scenes, the open one included. */
const SCENES_OVERHEARD = 3;

function playedLately({ past, game }: Table): SceneLog[] {
  return past
    .from(Math.max(0, past.length - SCENES_REMEMBERED))
    .filter((scene) => scene.game === game && (scene.ending === "played" || scene.ending === "peace"))
    .flatMap(({ id }) => sceneLog.get(id) ?? []);
}

function memoryOf(table: Table, open?: SceneLog): Memory {
  const logs = playedLately(table);
  const steps = [...logs, open].slice(-SCENES_OVERHEARD).flatMap((log) => log?.steps ?? []);
  const people = [
    ...inPlay(table, "character").map(({ id }) => figureName(table, id)),
    ...currentSetting().lists.names.map(({ name }) => name),
  ];
  return {
    scenes: logs.map(({ state }) => state),
    // A framing is mostly the setting's words, not the player's.
    prose: steps.flatMap(({ by, move, text }) => (by !== FATE && move ? text : [])),
    people: [...new Set(people)],
  };
}

/** Someone whom the player has lately spoken of, and who has no sheet. */
export function strangerNamed(table: Table): string | undefined {
  const { prose, people } = memoryOf(table);
  const known = new Set(Object.keys(table.members).map((id) => nameKey(figureName(table, id))));
  return peopleNamed(prose, people).find((name) => !known.has(nameKey(name)));
}

/** Stock goals are written as "motivation:goal". */
function wordingsOf({ kind, about }: Want): string[] {
  const stock = (kind === "motivation" ? t("edges.fate.goals").split("|") : []).map((entry) => entry.split(":"));
  const own = stock.flatMap(([cause = "", goal = ""]) => (nameKey(cause) === nameKey(about) ? goal : []));
  // Split before the name goes in, since a name may hold the separator.
  const general = t(`edges.fate.want.${kind}`, { about: "{about}" }).split("|");
  return own.length > 0
    ? own
    : general.map((words) =>
        shortened(
          words.replace("{about}", () => about),
          GOAL_LENGTH,
        ),
      );
}

/** `scene` is the open scene with the decisions that Fate has made so far in this move. */
export function goalOf(table: Table, log: SceneLog, scene: Scene, foe: Participant): string {
  const actor = actorByRef(foe.id);
  const memory = memoryOf(table, log);
  const wants = wantsOf(scene, foe, actor ? dataOf(actor).read(actor).motivation : "", memory);
  return voiceWant(wants, wordingsOf, [...memory.scenes, scene]) ?? t("edges.fate.plainGoal");
}

/** The line that has gone unsaid the longest. */
export function closingLine(table: Table, which: "lastWords" | "partingWords"): string {
  const said = playedLately(table).flatMap(({ steps }) => steps.map(({ entry }) => entry.text));
  const lines = t(`edges.fate.${which}`).split("|");
  const [line = ""] = lines
    .map((words) => ({ words, place: said.lastIndexOf(words) + Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ words }) => words);
  return line;
}
