import { refOf } from "../../play/actors.ts";
import { listDraft } from "../../ui/drafts.ts";
import { choice } from "../../ui/fields.ts";
import type { Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { clocks, evening, type ClockLog } from "./logs.ts";
import { t } from "./strings.ts";

const runningClocks = (): ClockLog[] => clocks.running().filter(({ state }) => !state.winner);

const NO_CLOCK = "none";

/** A pick, and the clock that was newest when it was made: a new conflict takes the hero's checks over. */
const pickOf = (actor: GameActor) => listDraft(`heroes.against.${refOf(actor)}`);

/** The clock that checks from this hero's sheet count against. One left over from an earlier scene must be picked. */
export function clockFor(actor: GameActor): ClockLog | undefined {
  const running = runningClocks();
  const newest = running.at(-1);
  const { scenes } = evening.state;
  const usual = (newest?.state.scene ?? scenes) === scenes ? newest : undefined;
  const [picked, newestThen] = pickOf(actor).value;
  if (newestThen !== newest?.id) return usual;
  return picked === NO_CLOCK ? undefined : (running.find(({ id }) => id === picked) ?? usual);
}

export function clockPicker(actor: GameActor): Content {
  const running = runningClocks();
  const newest = running.at(-1);
  const options = running.map(({ id, state }) => ({
    value: id,
    label: `${state.name} · ${state.filled}/${state.size}`,
  }));
  return (
    newest &&
    choice({
      key: "against",
      label: t("heroes.sheet.against"),
      hint: t("heroes.sheet.againstHint"),
      value: clockFor(actor)?.id ?? NO_CLOCK,
      options: [...options, { value: NO_CLOCK, label: t("heroes.sheet.noClock") }],
      onChange: (picked) => pickOf(actor).onChange([picked, newest.id]),
    })
  );
}
