import { areDraftsKept } from "../../ui/drafts.ts";
import { inform, reportingErrors } from "../../ui/notify.ts";
import type { Button, Control } from "../../ui/parts.ts";
import { labelOf } from "../../ui/parts.ts";
import { render } from "../../ui/render.ts";
import { world } from "../../world/world.ts";
import { composerIn } from "../composer.ts";
import type { Story } from "../model.ts";
import { t } from "../phone/strings.ts";
import { askAnswered, deskOf, type Desk } from "./desk.ts";
import { storyPane } from "./pages.ts";
import { goToPlace, heldMove, placeOf } from "./place.ts";
import { Reading } from "./reading.ts";

/**
 * A move made with no connection. Its words and choices stay in their drafts, and only the press of its button is put
 * off, so its dice are rolled when it goes.
 */

const stampOf = ({ scene }: Reading, desk: Desk) =>
  JSON.stringify([scene?.id, askAnswered(desk)?.id, composerIn(desk.form)?.narration?.draft.value]);

const buttonIn = (reading: Reading, { form }: Desk, key: string) =>
  render([storyPane(reading), form]).controls.get(key);

/** Holds the press of a button in the story or the composer, if it needs to and may. Gives whether it did. */
export function holdMove(reading: Reading, control: Control): boolean {
  const desk = control.mayWait && world.isConnectionLost() && deskOf(reading);
  if (!desk || !buttonIn(reading, desk, control.key)) return false;
  // An ask that comes meanwhile must not take this one's place.
  if (desk.ask) reading.form = { ask: desk.ask.id, isPicked: true };
  const [place, stamp] = [placeOf(reading), stampOf(reading, desk)];
  heldMove().onChange({ place, stamp, key: control.key, label: labelOf(control) });
  if (!areDraftsKept()) {
    heldMove().clear();
    return false;
  }
  reading.isAside = false;
  if (reading.phone) reading.phone.screens = [];
  return true;
}

/** Takes the move back, and leads to its form. */
export const changeHeldMove = (reading: Reading): Button => ({
  key: "change-held",
  label: t("phone.held.change"),
  run() {
    const held = heldMove().value;
    heldMove().clear();
    if (held) goToPlace(reading, held.place);
  },
});

/** Call it once the page has caught up. It looks for the button where it was pressed, wherever the reader is by now. */
export async function sendHeldMove(story: Story): Promise<void> {
  const held = heldMove().value;
  if (!held || world.isConnectionLost() || world.logs.problem()) return;
  heldMove().clear();
  const reading = new Reading(story);
  goToPlace(reading, held.place);
  const desk = deskOf(reading);
  const control = buttonIn(reading, desk, held.key);
  const isSame = control && labelOf(control) === held.label && stampOf(reading, desk) === held.stamp;
  if (isSame && !control.disabled) await reportingErrors(() => control.run());
  else inform(t("phone.held.overtaken"));
}
