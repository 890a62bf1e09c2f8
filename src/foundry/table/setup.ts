import { currentGame, games } from "../game.ts";
import { t } from "../i18n.ts";
import type { Option } from "../options.ts";
import { writeSetting, readSetting } from "../settings.ts";
import { choice, check, numberInput } from "../view/fields.ts";
import { button, details, header, section, text, type Content } from "../view/parts.ts";
import { openWindow } from "../view/window.ts";
import { handToGame } from "./drop.ts";

/** The host's window: the welcome on first run, and the game's options afterwards. */

const ADVICE = ["players", "panel", "post"] as const;

export function optionField({ spec, ...option }: Option): Content {
  const value = readSetting(option.key);
  const field = { ...option, onChange: (chosen: number | boolean) => writeSetting(option.key, chosen) };
  return typeof spec === "boolean"
    ? check({ ...field, value: value === true })
    : numberInput({ ...field, ...spec, value: Number(value) });
}

function present(finish: () => Promise<unknown>): Content {
  const { id, firstRun, options } = currentGame();
  return [
    header({ title: t("core.setup.heading"), subtitle: t("core.setup.subtitle") }),
    section(
      choice({
        key: "game",
        label: t("core.setup.game"),
        wide: true,
        value: id,
        options: games().map((game) => ({ value: game.id, label: game.title(), hint: game.blurb() })),
        onChange: (chosen) => writeSetting("ruleset", chosen),
      }),
    ),
    firstRun?.(),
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
  await currentGame().firstRun?.load();
  await openWindow({
    id: "setup",
    title: t("core.setup.title"),
    width: 480,
    onDrop: handToGame,
    present: (close) =>
      present(async () => {
        await writeSetting("welcomed", true);
        await close();
        await afterwards?.();
      }),
  });
}
