import { actorById, type GameActor } from "../../foundry/documents.ts";
import { defineLog } from "../../foundry/log/define-log.ts";
import { listDraft } from "../../foundry/view/drafts.ts";
import { choice } from "../../foundry/view/fields.ts";
import type { Content } from "../../foundry/view/parts.ts";
import { clock } from "../../rules/heroes/index.ts";
import { clockControls, clockRecord, clockSummary } from "./clock-card.ts";
import type { ClockLog } from "./clock-face.ts";
import { explain, t } from "./strings.ts";

export const clocks = defineLog(clock, {
  explain,
  card: {
    summary: (_log, step) => clockSummary(step),
    speaker: (_log, { move }) => (move?.type === "check" ? actorById(move.actor) : undefined),
    record: clockRecord,
    live: clockControls,
  },
});

export const openClocks = (): ClockLog[] => clocks.all().filter(({ closed }) => !closed);
const runningClocks = (): ClockLog[] => openClocks().filter(({ state }) => !state.winner);

const NO_CLOCK = "none";

/** A pick, and the clock that was newest when it was made: a new conflict takes the hero's checks over. */
const pickOf = (actor: GameActor) => listDraft(`heroes.against.${actor.id}`);

/** The clock that checks from this hero's sheet count against. */
export function clockFor(actor: GameActor): ClockLog | undefined {
  const running = runningClocks();
  const newest = running.at(-1);
  const [picked, newestThen] = pickOf(actor).value;
  if (newestThen !== newest?.id) return newest;
  return picked === NO_CLOCK ? undefined : (running.find(({ id }) => id === picked) ?? newest);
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
