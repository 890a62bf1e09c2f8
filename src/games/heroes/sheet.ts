import { createItems } from "../../play/actors.ts";
import type { SheetContext } from "../../play/game.ts";
import { aspectsOf, heldStates, pendingItemChanges } from "../../play/ledger/items.ts";
import { editNumber } from "../../play/sheets/hand-edits.ts";
import { identity } from "../../play/sheets/identity.ts";
import { deleteItemButton, openItem, statesSection } from "../../play/sheets/item-parts.ts";
import { FACET_MAX, STARTING_FACETS, type Facet } from "../../rules/heroes/index.ts";
import { askText } from "../../ui/dialogs.ts";
import { numberInput, textInput } from "../../ui/fields.ts";
import { signed } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { button, columns, labelled, notice, part, row, section, text, tiles, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { advanceButton } from "./advance-dialog.ts";
import { milestoneTrack, whyTwin } from "./advances.ts";
import { oddsTable } from "./check-parts.ts";
import { checkControl } from "./checks.ts";
import { clockFor, clockPicker } from "./clocks.ts";
import { creationForm } from "./creation.ts";
import { facetLabel, heldFacets, heroData, isCreated, totalOf, totalSetTo } from "./hero.ts";
import { t } from "./strings.ts";

const MOST_MILESTONES = 99;

const numberField = (actor: GameActor, name: Facet | "milestones", label: string, max: number, hint?: string) =>
  numberInput({
    key: name,
    label,
    hint,
    value: totalOf(actor, name),
    min: 0,
    max,
    onChange: (total) =>
      editNumber(actor, { label, value: totalOf(actor, name) }, total, { changes: totalSetTo(name, total) }),
  });

const facetFields = (actor: GameActor): Content =>
  section(
    columns(STARTING_FACETS.map((facet) => numberField(actor, facet, facetLabel({ facet }), FACET_MAX))),
    columns(
      numberField(actor, "fourth", t("heroes.facet.fourth"), FACET_MAX, t("heroes.sheet.fourthHint")),
      textInput({
        key: "fourth-name",
        label: t("heroes.advance.nameOf.newFacet"),
        value: heroData.read(actor).fourthName,
        maxLength: 100,
        problem: (name) => whyTwin(actor, { type: "facet", name }),
        onChange: (fourthName) => heroData.update(actor, { fourthName }),
      }),
    ),
  );

function facetTiles({ actor, editable }: SheetContext): Content {
  const against = clockFor(actor);
  return section(
    editable && text(t("heroes.sheet.rollHint"), "muted"),
    tiles(
      heldFacets(actor).map((held) => ({
        label: facetLabel(held),
        value: signed(held.bonus),
        control: editable ? checkControl(actor, held, against) : undefined,
        below: oddsTable(held.bonus),
      })),
    ),
    editable && clockPicker(actor),
  );
}

async function addTrait(actor: GameActor): Promise<void> {
  const name = await askText(
    t("heroes.advance.newTrait"),
    t("heroes.advance.nameOf.newTrait"),
    t("heroes.traits.add"),
    { about: actor },
  );
  const twin = name && whyTwin(actor, { type: "trait", name });
  if (twin) refuse(twin);
  else if (name) await createItems(actor, [{ type: "aspect", name, system: { kind: "trait" } }]);
}

const traits = ({ actor, editing }: SheetContext): Content =>
  section(
    labelled(
      t("heroes.traits.title"),
      aspectsOf(actor, "trait").map((item) =>
        row({ label: item.name, open: openItem(item), aside: editing && deleteItemButton(actor, item) }),
      ),
      pendingItemChanges(actor).create.map(({ name, system }) => system.kind === "trait" && row({ label: name })),
    ),
    editing && button({ key: "add-trait", label: t("heroes.traits.add"), style: "quiet", run: () => addTrait(actor) }),
  );

const milestones = ({ actor, editable, editing }: SheetContext): Content =>
  editing
    ? section(numberField(actor, "milestones", t("heroes.sheet.milestones"), MOST_MILESTONES))
    : section(
        row({ label: t("heroes.sheet.milestones"), aside: milestoneTrack(actor) }),
        editable && advanceButton(actor),
      );

export function heroSheet(context: SheetContext): Content {
  const { actor, editable, editing } = context;
  const top = identity(context, t("heroes.title"));
  if (!isCreated(actor)) return [top, editable ? creationForm(actor) : section(notice(t("heroes.sheet.unfinished")))];
  return part("heroes/sheet", {
    identity: top,
    facets: editing ? facetFields(actor) : facetTiles(context),
    traits: traits(context),
    prices: (editing || heldStates(actor).length > 0) && statesSection(context),
    milestones: milestones(context),
  });
}
