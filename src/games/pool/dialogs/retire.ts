import { refOf } from "../../../play/actors.ts";
import { textDraft } from "../../../ui/drafts.ts";
import { textArea } from "../../../ui/fields.ts";
import { button, section, text } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { t, titled } from "../data/strings.ts";
import { whyPromised } from "../play/open-rolls.ts";
import { actionsMove } from "../play/table.ts";
import { askMove } from "./ask-move.ts";

export function askRetire(actor: GameActor): Promise<boolean> {
  const name = `retire-${refOf(actor)}`;
  const farewell = textDraft(`pool.${name}.farewell`);
  return askMove(name, titled(t("pool.retire.name"), actor), (answer) =>
    section(
      text(t("pool.retire.hint")),
      textArea({ key: "farewell", label: t("pool.retire.farewell"), rows: 4, maxLength: 2000, ...farewell }),
      button({
        key: "confirm",
        label: t("pool.retire.name"),
        style: "primary",
        disabled: whyPromised(refOf(actor)),
        run: () => answer(actionsMove([[actor, { type: "retire", farewell: farewell.value.trim() }]])),
      }),
    ),
  );
}
