import { trusted, untyped } from "../casts.ts";
import { ASPECT_KINDS, POLARITIES } from "../data/kinds.ts";
import { aspectData, stateData } from "../data/common-data.ts";
import { typeOf, update, type GameActor, type GameItem } from "../documents.ts";
import { currentGame, gameOf, games, type Game } from "../game.ts";
import { t } from "../i18n.ts";
import { choice } from "../view/fields.ts";
import { header, section, type Content } from "../view/parts.ts";
import { identity } from "./identity.ts";
import { SHEET_PARTS, SheetBody, withParts } from "./sheet-body.ts";

function gameFor(item: GameItem): Game {
  const nearest = item.parent ? gameOf(item.parent) : currentGame();
  return [nearest, ...games()].find(({ itemTypes }) => itemTypes.includes(typeOf(item))) ?? nearest;
}

function subtitle(item: GameItem): string {
  if (typeOf(item) === "aspect") return t(`core.aspect.${aspectData(item).kind}`);
  if (typeOf(item) === "state") return t(`core.polarity.${stateData(item).polarity}`);
  return game.i18n.localize(`TYPES.Item.${typeOf(item)}`);
}

function kindField(item: GameItem): Content {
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

export class GraniItemSheet extends withParts(foundry.applications.sheets.ItemSheetV2) {
  static PARTS = SHEET_PARTS;

  static override DEFAULT_OPTIONS = {
    classes: ["grani-window", "grani-sheet"],
    position: { width: 420, height: 440 },
    window: { resizable: true },
  };

  private readonly body: SheetBody = new SheetBody(
    this,
    () => this.mayEdit,
    () => this.present(this.document),
  );

  private get mayEdit(): boolean {
    const owner = trusted<GameActor | null>(this.document.parent);
    return this.isEditable && (!owner || (gameOf(owner).mayEdit?.(owner) ?? true));
  }

  private present(item: GameItem): Content {
    if (item.limited) return header({ title: item.name });
    const editing = this.mayEdit && this.body.editing;
    const kind = editing && kindField(item);
    return [
      identity({ actor: item, editable: this.mayEdit, editing, setEditing: this.body.setEditing }, subtitle(item)),
      kind && section(kind),
      gameFor(item).itemSheet?.({ item, editing }),
    ];
  }

  protected override async _prepareContext(options: never): Promise<never> {
    return untyped({ ...(await super._prepareContext(options)), ...(await this.body.context()) });
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(this.body.take(parts), content, options);
  }

  protected override _toggleDisabled(): void {}

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.body.close();
  }
}
