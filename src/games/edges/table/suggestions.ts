import { myId } from "../../../play/people.ts";
import { seeded } from "../../../rules/common/random.ts";
import { drawIdeas, type Idea } from "../../../rules/edges/ideas.ts";
import { FATE } from "../../../rules/edges/model.ts";
import { holderOf, inPlay, type Member, type Table } from "../../../rules/edges/table/index.ts";
import { deriveId } from "../../../rules/log/index.ts";
import { choiceOf, type Choice } from "../../../rules/setting/index.ts";
import { numberDraft } from "../../../ui/drafts.ts";
import { FRAME_DRAFTS } from "../play/opening.ts";
import { sceneLog } from "../play/scene-log.ts";
import { currentSetting } from "../play/setting.ts";
import { t } from "../play/strings.ts";
import { isDeleted } from "../play/table-log.ts";
import { figureName } from "../play/table-text.ts";

/** Ideas for the next scene, from what the setting has and the table has not used. Nothing of them is stored. */

/** Further back than this, a place may well be seen again. */
const SCENES_REMEMBERED = 40;

function usedLately({ past, scene }: Table): string[] {
  const scenes = [...past.from(Math.max(0, past.length - SCENES_REMEMBERED)), ...(scene ? [scene] : [])];
  return scenes
    .flatMap(({ id }) => sceneLog.get(id) ?? [])
    .map(({ state: { opening }, steps }) => `${opening.title} ${opening.place ?? ""} ${steps[0]?.text.slice(0, 400)}`);
}

const stock = (name: "places" | "hooks"): Choice[] =>
  t(`edges.stock.${name}`)
    .split("|")
    .map((line) => choiceOf(line));

export const suggestionRound = () => numberDraft(`${FRAME_DRAFTS}round`);

export function suggestions(table: Table, count: number, director = myId()): Idea[] {
  const { hooks, places } = currentSetting().lists;
  const isRival = ({ id }: Member) =>
    director === FATE ? !holderOf(table, id) : holderOf(table, id)?.player !== director;
  const rivals = inPlay(table).filter((member) => isRival(member) && !isDeleted(member.id));
  const sources = {
    hooks,
    spareHooks: stock("hooks"),
    places: places.length > 0 ? places : stock("places"),
    rivals: rivals.map(({ id }) => ({ id, name: figureName(table, id) })),
    used: usedLately(table),
  };
  return drawIdeas(sources, count, seeded(deriveId(director, table.past.length, suggestionRound().value)));
}
