import { select } from "../../ui/fields.ts";
import { t } from "../../ui/i18n.ts";
import { header, section, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { update } from "../actors.ts";
import { viewsIfLoaded } from "../game-views.ts";
import { gameOf, games, type SheetMode } from "../game.ts";

/** Everything on an actor's sheet above its description. */
export function actorBody(actor: GameActor, mode: SheetMode): Content {
  if (actor.limited) return header({ title: actor.name });
  const ruleset = select({
    key: "ruleset",
    label: t("core.sheet.ruleset"),
    hint: t("core.sheet.rulesetHint"),
    value: gameOf(actor).id,
    options: games().map(({ id, title }) => ({ value: id, label: title() })),
    onChange: (id) => update(actor, { system: { ruleset: id } }),
  });
  const views = viewsIfLoaded(gameOf(actor));
  return [
    views?.sheet({ actor, ...mode }),
    !mode.editing && views?.past?.(actor),
    mode.editing && actor.type === "character" && section(ruleset),
  ];
}
