import { myId } from "../../../foundry/users.ts";
import { numberDraft } from "../../../foundry/view/drafts.ts";
import { nameKey } from "../../../rules/common/names.ts";
import { seeded } from "../../../rules/common/random.ts";
import { inPlay, seatOf, type Table } from "../../../rules/edges/table/index.ts";
import { deriveId } from "../../../rules/log/index.ts";
import { choiceOf, pick, type Choice } from "../../../rules/setting/index.ts";
import { FRAME_DRAFTS } from "../play/opening.ts";
import { sceneLog } from "../play/scene-log.ts";
import { currentSetting } from "../play/setting.ts";
import { t } from "../play/strings.ts";
import { isDeleted } from "../play/table-log.ts";

/** Ideas for the next scene, from what the setting has and the table has not used. Nothing of them is stored. */

export interface Suggestion {
  place: string;
  hook: string;
  /** The id of a figure. */
  opponent: string | undefined;
}

/** Further back than this, a place may well be seen again. */
const SCENES_REMEMBERED = 40;

function usedLately({ past }: Table): string {
  const scenes = past.from(Math.max(0, past.length - SCENES_REMEMBERED)).flatMap(({ id }) => sceneLog.get(id) ?? []);
  return nameKey(scenes.map(({ state, steps }) => `${state.opening.place} ${steps[0]?.text.slice(0, 400)}`).join(" "));
}

function listOr(name: "places" | "hooks"): Choice[] {
  const own = currentSetting().lists[name];
  return own.length > 0
    ? own
    : t(`edges.stock.${name}`)
        .split("|")
        .map((line) => choiceOf(line));
}

export const suggestionRound = () => numberDraft(`${FRAME_DRAFTS}round`);

export function suggestions(table: Table, count: number, director = myId()): Suggestion[] {
  const random = seeded(deriveId(director, table.past.length, suggestionRound().value));
  const die = (sides: number) => 1 + Math.floor(random() * sides);
  let used = usedLately(table);
  const draw = (name: "places" | "hooks") => {
    const line = pick(listOr(name), die, (choice) => used.includes(nameKey(choice.name)))?.name ?? "";
    used += ` ${nameKey(line)}`;
    return line;
  };
  const own = seatOf(table, director)?.character;
  const rivals = inPlay(table).filter(({ id }) => id !== own && !isDeleted(id));
  const first = die(rivals.length);
  return Array.from({ length: count }, (_, at) => ({
    place: draw("places"),
    hook: draw("hooks"),
    opponent: rivals[(first + at) % rivals.length]?.id,
  }));
}
