import { createItems } from "../../../play/actors.ts";
import type { SheetContext } from "../../../play/game.ts";
import { aspectsOf, heldStates, type HeldState } from "../../../play/ledger/items.ts";
import { myId } from "../../../play/people.ts";
import { rollDrag } from "../../../play/rolls.ts";
import { identity, nameField } from "../../../play/sheets/identity.ts";
import { deleteItemButton, openItem, statesSection } from "../../../play/sheets/item-parts.ts";
import { LINE_LIMIT } from "../../../rules/edges/creation.ts";
import { holderOf, roleOf, seatOf, type Table } from "../../../rules/edges/table/index.ts";
import { dotted } from "../../../story/strings.ts";
import { textInput } from "../../../ui/fields.ts";
import { button, header, labelled, part, row, section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { openCreation } from "../creation/window.ts";
import { fieldLine } from "../parts.ts";
import { dataOf, isBlank, isFaction, kindOf } from "../play/data.ts";
import { ASPECTS, figureNow } from "../play/figure.ts";
import { statesFor } from "../play/setting.ts";
import { t } from "../play/strings.ts";
import { control, currentTable } from "../play/table-log.ts";
import { playerName } from "../play/table-text.ts";
import { sheetRoll } from "../scene/sheet-roll.ts";
import { adopt } from "../table/cast.ts";
import { editStates } from "./edits.ts";
import { characterNumbers, factionNumbers } from "./numbers.ts";

function subtitle(table: Table, actor: GameActor): string {
  const member = table.members[actor.id];
  const holder = holderOf(table, actor.id);
  const { motivation } = dataOf(actor).read(actor);
  return dotted(
    (member || isFaction(actor)) && t(`edges.role.${roleOf(table, { id: actor.id, kind: kindOf(actor) })}`),
    holder && holder.player !== myId() && playerName(table, holder.player),
    member && member.status !== "playing" && t(`edges.status.${member.status}`),
    motivation && t("edges.sheet.motivation", { motivation }),
  );
}

function aspects({ actor, editing }: SheetContext, kind: (typeof ASPECTS)[number]): Content {
  const label = t(`edges.step.${kind}`);
  const items = aspectsOf(actor, kind);
  if (!editing) {
    const rows = items.map((item) => row({ label: item.name, open: openItem(item) }));
    return labelled(label, rows.length > 0 ? rows : text("—", "muted"));
  }
  const field = { label, maxLength: LINE_LIMIT };
  if (items.length === 0) {
    const add = (name: string) => name.trim() && createItems(actor, [{ type: "aspect", name, system: { kind } }]);
    return textInput({ ...field, key: `aspect-${kind}`, value: "", onChange: add });
  }
  return items.map((item) => {
    const name = textInput({ ...field, key: `aspect-${item.id}`, ...nameField(item) });
    return fieldLine(name, deleteItemButton(actor, item));
  });
}

/** Brings the actor to the table, or makes a shared character one's own. */
function tableAction(table: Table, { actor, editable }: SheetContext): Content {
  if (actor.pack || !editable) return null;
  const member = table.members[actor.id];
  if (!member) return button({ key: "adopt", label: t("edges.manage.adopt"), style: "wide", run: () => adopt(actor) });
  if (member.status !== "playing" || roleOf(table, member) !== "shared" || !seatOf(table, myId())) return null;
  const take = control({ type: "take", figure: actor.id });
  return button({ key: "take", label: t("edges.manage.take"), style: "wide", ...take });
}

const statesNow = (actor: GameActor): HeldState[] =>
  figureNow(actor).states.map((state) => ({
    description: "",
    item: null,
    ...heldStates(actor).find(({ id }) => id === state.id),
    ...state,
  }));

function blankSheet(actor: GameActor): Content {
  const kind = kindOf(actor);
  return [
    header({ title: actor.name }),
    section(
      text(t("edges.reserve.about")),
      button({ key: "create", label: t(`edges.create.${kind}`), style: "primary", run: () => openCreation(kind) }),
    ),
  ];
}

export function sheet(context: SheetContext): Content {
  const { actor, editable, editing } = context;
  if (isBlank(actor)) return blankSheet(actor);
  const table = currentTable();
  const drag = rollDrag(actor, "roll", t("edges.sheet.roll"));
  const motivation = textInput({
    key: "motivation",
    label: t("edges.step.motivation"),
    value: dataOf(actor).read(actor).motivation,
    maxLength: LINE_LIMIT,
    onChange: (typed) => dataOf(actor).update(actor, { motivation: typed }),
  });
  return part("edges/sheet", {
    identity: identity(context, subtitle(table, actor)),
    motivation: editing && motivation,
    numbers: isFaction(actor) ? factionNumbers(context) : characterNumbers(context),
    note: editing && text(t("edges.sheet.announced"), "muted"),
    roll: editable && !editing && button({ ...sheetRoll(actor), style: "primary", drag }),
    seat: !editing && tableAction(table, context),
    aspects: ASPECTS.map((kind) => aspects(context, kind)),
    states: statesSection(context, {
      held: statesNow(actor),
      suggestions: (polarity) => statesFor(actor.id, polarity).map(({ name }) => name),
      edit: (...given) => editStates(actor, ...given),
    }),
  });
}
