import * as v from "valibot";
import { newId } from "../../play/actors.ts";
import { CLOCK_SIZES, type ClockOpening } from "../../rules/heroes/index.ts";
import { deriveId } from "../../rules/log/ids.ts";
import { ask } from "../../ui/dialogs.ts";
import { clearDrafts, draft, textDraft } from "../../ui/drafts.ts";
import { choice, textInput } from "../../ui/fields.ts";
import { button, section } from "../../ui/parts.ts";
import { evening } from "./logs.ts";
import { t, tn } from "./strings.ts";

/** A prepared conflict that is started twice in one scene is one conflict. */
export function startClock(opening: ClockOpening, prepared?: string): Promise<boolean> {
  const log = prepared ? deriveId(prepared, evening.state.scenes) : newId();
  return evening.record({
    key: log,
    data: { is: "clock", log, opening: { ...opening, scene: evening.state.scenes } },
    prepared,
  });
}

const DRAFTS = "heroes.newClock.";

export function askNewClock(): Promise<unknown> {
  const [name, goal] = [textDraft(`${DRAFTS}name`), textDraft(`${DRAFTS}goal`)];
  const size = draft(`${DRAFTS}size`, v.picklist(CLOCK_SIZES), CLOCK_SIZES[0]);
  return ask({
    id: "heroes-clock",
    title: t("heroes.newClock.title"),
    present(done) {
      const run = async () => {
        if (!name.value.trim()) return;
        if (!(await startClock({ name: name.value.trim(), goal: goal.value.trim(), size: size.value }))) return;
        await done(true);
        clearDrafts(DRAFTS);
      };
      const options = CLOCK_SIZES.map((value) => ({
        value,
        label: tn("heroes.newClock.segments", value),
        hint: t(`heroes.newClock.for.${value}`),
      }));
      return section(
        textInput({ key: "clock-name", label: t("heroes.newClock.name"), maxLength: 100, ...name, onEnter: run }),
        textInput({ key: "clock-goal", label: t("heroes.newClock.goal"), maxLength: 200, ...goal, onEnter: run }),
        choice({ key: "clock-size", label: t("heroes.newClock.size"), wide: true, options, ...size }),
        button({
          key: "start-clock",
          label: t("heroes.newClock.start"),
          style: "primary",
          disabled: !name.value.trim() && t("heroes.newClock.needsName"),
          run,
        }),
      );
    },
  });
}
