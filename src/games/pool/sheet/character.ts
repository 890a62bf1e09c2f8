import type { SheetContext } from "../../../play/game.ts";
import { rollDrag } from "../../../play/rolls.ts";
import { editNumber } from "../../../play/sheets/hand-edits.ts";
import { identity, nameField } from "../../../play/sheets/identity.ts";
import { deleteItemButton, openItem, statesSection } from "../../../play/sheets/item-parts.ts";
import { mayBuy } from "../../../rules/pool/growth.ts";
import { worth } from "../../../rules/pool/index.ts";
import { dotted } from "../../../story/strings.ts";
import { numberInput, textInput } from "../../../ui/fields.ts";
import {
  button,
  cluster,
  columns,
  part,
  row,
  section,
  smallButton,
  stack,
  text,
  tiles,
  type Content,
} from "../../../ui/parts.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { promisedNotice } from "../cards/window.ts";
import {
  isCreated,
  isRetired,
  qualitiesOf,
  qualityOf,
  shownTier,
  stateTier,
  totalOf,
  totalSetTo,
  type Total,
} from "../data/character.ts";
import { options } from "../data/options.ts";
import { opponentsOf } from "../data/players.ts";
import { stars, t } from "../data/strings.ts";
import { challenge } from "../dialogs/challenge.ts";
import { draftQuality } from "../dialogs/draft-quality.ts";
import { askGift } from "../dialogs/grants.ts";
import { buyQuality, develop } from "../dialogs/growth.ts";
import { askRetire } from "../dialogs/retire.ts";
import { buildRoll } from "../dialogs/roll.ts";
import { box } from "../parts/basics.ts";
import { changesOpen, mayRebuild, meansOf } from "../play/means.ts";
import { unfinishedRoll } from "../play/open-rolls.ts";
import { describeLevels } from "../play/table-text.ts";
import { act } from "../play/table.ts";
import { fanMailPips, sceneButtons } from "../story/tools.ts";
import { creationSection } from "./creation.ts";
import { historySection } from "./experience.ts";
import { flagsSection } from "./flags.ts";
import { aspectFields, aspectTags } from "./quality-editor.ts";

function totals({ actor, editable, editing }: SheetContext): Content {
  const { advancement, retraining, fanMail } = options.get();
  const inUse = { dice: true, fanMail, experience: advancement || retraining };
  const names = (["dice", "fanMail", "experience"] as const).filter((name) => inUse[name]);
  const shown = (name: Total) => ({ label: t(`pool.total.${name}`), value: totalOf(actor, name) });
  if (editing) {
    const field = (name: Total) =>
      numberInput({
        key: name,
        ...shown(name),
        min: name === "experience" ? -999 : 0,
        max: 999,
        onChange: (value) => editNumber(actor, shown(name), value, { changes: totalSetTo(name, value) }),
      });
    return columns(names.map(field));
  }
  const give = editable && smallButton("gift", t("pool.fanMail.giveShort"), () => askGift(actor));
  const below = totalOf(actor, "fanMail") > 0 && box("gift", fanMailPips(actor), give);
  return tiles(names.map((name) => ({ ...shown(name), below: name === "fanMail" && below })));
}

/** Repeatable, so that the next roll can be built before the last one's card has landed. */
const building = (actor: GameActor, qualityId?: string) => ({
  repeatable: true,
  run: () => buildRoll(actor, qualityId),
});

const actions = ({ actor }: SheetContext): Content => [
  button({
    key: "roll",
    label: t(unfinishedRoll(actor) ? "pool.roll.resume" : "pool.roll.build"),
    style: "primary",
    drag: rollDrag(actor, "roll", t("pool.roll.build")),
    ...building(actor),
  }),
  !unfinishedRoll(actor) && promisedNotice(actor),
  cluster(
    options.get().contests &&
      button({
        key: "contest",
        label: t("pool.contest.name"),
        disabled: opponentsOf(actor).length === 0 && t("pool.contest.nobody"),
        run: () => challenge(actor),
      }),
    sceneButtons([actor]),
    isCreated(actor) &&
      button({ key: "retire", label: t("pool.retire.name"), style: "quiet", run: () => askRetire(actor) }),
  ),
];

function qualityBlock({ actor, editable, editing, setEditing }: SheetContext, item: GameItem): Content {
  const quality = qualityOf(item);
  const creating = !isCreated(actor);
  const note = dotted(describeLevels(quality), creating && t("pool.quality.worth", { price: worth(quality) }));
  if (editing) {
    const name = textInput({
      key: `name-${item.id}`,
      label: t("pool.build.quality"),
      hideLabel: true,
      ...nameField(item),
    });
    const about = button({ ...openItem(item), label: "…", title: t("pool.quality.about"), style: "small" });
    return box(
      "editor",
      box("aspect", name, about, mayRebuild(actor) && deleteItemButton(actor, item)),
      text(note, "muted"),
      aspectFields(item, mayRebuild(actor)),
    );
  }
  const roll = {
    key: `roll-${item.id}`,
    drag: rollDrag(actor, "roll", item.name, item.name),
    ...building(actor, item.id),
  };
  const change = async () => (creating ? setEditing(true) : develop(actor, item));
  const mayChange = editable && (creating || changesOpen(meansOf(actor)).length > 0);
  const aside =
    mayChange && button({ key: `develop-${item.id}`, label: t("pool.growth.develop"), style: "quiet", run: change });
  return stack(
    box("quality", row({ label: item.name, note, open: editable ? roll : openItem(item), aside })),
    aspectTags(item),
  );
}

function qualitiesSection(context: SheetContext): Content {
  const { actor, editable, editing } = context;
  const byHand = !isCreated(actor) || (editing && mayRebuild(actor));
  return section(
    text(t(editable && !editing ? "pool.quality.allHint" : "pool.quality.all"), "muted"),
    qualitiesOf(actor).map((item) => qualityBlock(context, item)),
    editable &&
      (byHand || mayBuy(meansOf(actor))) &&
      button({
        key: "add-quality",
        label: t(byHand ? "pool.quality.add" : "pool.growth.buy"),
        style: "quiet",
        run: () => (byHand ? draftQuality(actor) : buyQuality(actor)),
      }),
  );
}

export function characterSheet(context: SheetContext): Content {
  const { actor, editable, editing } = context;
  const { advancement, retraining } = options.get();
  const back = { key: "return", label: t("pool.retire.back"), run: () => act(actor, { type: "return" }) };
  return part("pool/sheet", {
    identity: identity(context, isRetired(actor) ? t("pool.retire.done") : t("pool.title")),
    creation: editable && !isCreated(actor) && creationSection(actor, editing),
    totals: totals(context),
    actions: editable && !editing && (isRetired(actor) ? button(back) : actions(context)),
    qualities: qualitiesSection(context),
    flags: flagsSection(context),
    states: statesSection(context, {
      suffix: ({ item }) => stars(item ? shownTier(stateTier.read(item).tier) : 0),
    }),
    history: (advancement || retraining) && historySection(actor),
  });
}
