import { aspectData, stateData } from "../data/common-data.ts";
import { ASPECT_KINDS, POLARITIES } from "../data/kinds.ts";
import { typeOf, update, type GameItem } from "../documents.ts";
import { currentGame, gameOf, games, type Game } from "../game.ts";
import { t } from "../i18n.ts";
import { choice } from "../view/fields.ts";
import { type Content, header, section } from "../view/parts.ts";
import { identity } from "./identity.ts";
import { SheetBody, type Mode, type Sheet } from "./sheet-body.ts";

export function gameFor(item: GameItem): Game {
  const nearest = item.parent ? gameOf(item.parent) : currentGame();
  return [nearest, ...games()].find(({ itemTypes }) => itemTypes.includes(typeOf(item))) ?? nearest;
}

export function subtitle(item: GameItem): string {
  if (typeOf(item) === "aspect") return t(`core.aspect.${aspectData(item).kind}`);
  if (typeOf(item) === "state") return t(`core.polarity.${stateData(item).polarity}`);
  return game.i18n.localize(`TYPES.Item.${typeOf(item)}`);
}

export function kindField(item: GameItem): Content {
  if (typeOf(item) === "state") {
    const options = POLARITIES.map((value) => ({ value, label: t(`core.polarity.${value}`) }));
    const onChange = (polarity: string) => update(item, { system: { polarity } });
    return choice({ key: "polarity", label: t("core.item.kind"), value: stateData(item).polarity, options, onChange });
  }
  if (typeOf(item) !== "aspect") return null;
  const { kind } = aspectData(item);
  const kinds = ASPECT_KINDS.filter((value) => value === kind || gameFor(item).aspectKinds?.includes(value));
  const options = kinds.map((value) => ({ value, label: t(`core.aspect.${value}`) }));
  const onChange = (value: string) => update(item, { system: { kind: value } });
  return kinds.length > 1 && choice({ key: "kind", label: t("core.item.kind"), value: kind, options, onChange });
}

function present(item: GameItem, mode: Mode): Content {
  if (item.limited) return header({ title: item.name });
  const kind = mode.editing && kindField(item);
  return [
    identity({ actor: item, ...mode }, subtitle(item)),
    kind && section(kind),
    gameFor(item).itemSheet?.({ item, editing: mode.editing }),
  ];
}

export function itemBody(sheet: Sheet<GameItem>): SheetBody {
  const mayEdit = () => {
    const owner = sheet.document.parent;
    return sheet.isEditable && (!owner || (gameOf(owner).mayEdit?.(owner) ?? true));
  };
  return new SheetBody(sheet, mayEdit, (mode) => present(sheet.document, mode));
}
