import { typeOf, update, type GameActor } from "../documents.ts";
import { gameOf, games } from "../game.ts";
import { t } from "../i18n.ts";
import { select } from "../view/fields.ts";
import { header, section, type Content } from "../view/parts.ts";
import { SheetBody, type Mode, type Sheet } from "./sheet-body.ts";

function present(actor: GameActor, mode: Mode): Content {
  if (actor.limited) return header({ title: actor.name });
  const ruleset = select({
    key: "ruleset",
    label: t("core.sheet.ruleset"),
    hint: t("core.sheet.rulesetHint"),
    value: gameOf(actor).id,
    options: games().map(({ id, title }) => ({ value: id, label: title() })),
    onChange: (id) => update(actor, { system: { ruleset: id } }),
  });
  return [gameOf(actor).sheet({ actor, ...mode }), mode.editing && typeOf(actor) === "character" && section(ruleset)];
}

export const actorBody = (sheet: Sheet<GameActor>, mayEdit: () => boolean): SheetBody =>
  new SheetBody(sheet, mayEdit, (mode) => present(sheet.document, mode));
