import { choice } from "../../ui/fields.ts";
import { t } from "../../ui/i18n.ts";
import { header, section, type Content } from "../../ui/parts.ts";
import type { GameItem } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import { update } from "../actors.ts";
import { aspectData, stateData } from "../data/common-data.ts";
import { ASPECT_KINDS, POLARITIES, type Polarity } from "../data/kinds.ts";
import { viewsIfLoaded } from "../game-views.ts";
import { currentGame, gameOf, games, type Game, type SheetMode } from "../game.ts";
import { holderOfState, turnState } from "./hand-edits.ts";
import { identity } from "./identity.ts";

export function gameFor(item: GameItem): Game {
  const nearest = item.parent ? gameOf(item.parent) : currentGame();
  return [nearest, ...games()].find(({ itemTypes }) => itemTypes.includes(item.type)) ?? nearest;
}

function subtitle(item: GameItem): string {
  if (item.type === "aspect") return t(`core.aspect.${aspectData(item).kind}`);
  if (item.type === "state") return t(`core.polarity.${stateData(item).polarity}`);
  return world.strings.lookUp(`TYPES.Item.${item.type}`);
}

function kindField(item: GameItem): Content {
  if (item.type === "state") {
    const options = POLARITIES.map((value) => ({ value, label: t(`core.polarity.${value}`) }));
    const holder = holderOfState(item);
    const onChange = (polarity: Polarity) =>
      polarity !== stateData(item).polarity &&
      (holder ? turnState(holder, item, polarity) : update(item, { system: { polarity } }));
    return choice({ key: "polarity", label: t("core.item.kind"), value: stateData(item).polarity, options, onChange });
  }
  if (item.type !== "aspect") return null;
  const { kind } = aspectData(item);
  const kinds = ASPECT_KINDS.filter((value) => value === kind || gameFor(item).aspectKinds?.includes(value));
  const options = kinds.map((value) => ({ value, label: t(`core.aspect.${value}`) }));
  const onChange = (value: string) => update(item, { system: { kind: value } });
  return kinds.length > 1 && choice({ key: "kind", label: t("core.item.kind"), value: kind, options, onChange });
}

/** Everything on an item's sheet above its description. */
export function itemBody(item: GameItem, mode: SheetMode): Content {
  if (item.limited) return header({ title: item.name });
  const kind = mode.editing && kindField(item);
  return [
    identity({ actor: item, ...mode }, subtitle(item)),
    kind && section(kind),
    viewsIfLoaded(gameFor(item))?.itemSheet?.({ item, editing: mode.editing }),
  ];
}
