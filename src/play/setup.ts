import { check, choice, numberInput } from "../ui/fields.ts";
import { t } from "../ui/i18n.ts";
import { button, details, header, section, text, type Content } from "../ui/parts.ts";
import { world } from "../world/world.ts";
import { handToGame, loadViews, viewsIfLoaded } from "./game-views.ts";
import { currentGame, games } from "./game.ts";
import type { Option } from "./options.ts";

/** The host's window: the welcome on first run, and the game's options afterwards. */

const ADVICE = ["players", "panel", "post"] as const;

export function optionField({ spec, ...option }: Option): Content {
  const value = world.options.read(option.key);
  const field = { ...option, onChange: (chosen: number | boolean) => world.options.write(option.key, chosen) };
  return typeof spec === "boolean"
    ? check({ ...field, value: value === true })
    : numberInput({ ...field, ...spec, value: Number(value) });
}

function present(finish: () => Promise<unknown>): Content {
  const { id, options } = currentGame();
  return [
    header({ title: t("core.setup.heading"), subtitle: t("core.setup.subtitle") }),
    section(
      choice({
        key: "game",
        label: t("core.setup.game"),
        wide: true,
        value: id,
        options: games().map((game) => ({ value: game.id, label: game.title(), hint: game.blurb() })),
        onChange: (chosen) => world.options.write("ruleset", chosen),
      }),
    ),
    viewsIfLoaded()?.firstRun?.(),
    section(
      text(t("core.setup.next"), "heading"),
      ADVICE.map((topic) => text(t(`core.setup.advice.${topic}`))),
    ),
    options && section(details("options", t("core.setup.options"), options.list().map(optionField))),
    section(button({ key: "finish-setup", label: t("core.setup.finish"), style: "primary", run: finish })),
  ];
}

export async function openSetup(afterwards?: () => Promise<unknown>): Promise<void> {
  // Or the window would grow, and jump from under the pointer.
  await loadViews();
  await world.screen.openWindow({
    id: "setup",
    title: t("core.setup.title"),
    width: 480,
    onDrop: handToGame,
    present: (close) =>
      present(async () => {
        await world.options.write("welcomed", true);
        await close();
        await afterwards?.();
      }),
  });
}
