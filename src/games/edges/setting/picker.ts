import { shortened } from "../../../rules/common/shortened.ts";
import { adoptSource, switchTo } from "./adopt.ts";
import { openImporter } from "./importer.ts";
import { shelved } from "../../../rules/setting/index.ts";
import { factNamed } from "../../../rules/setting/vocabulary.ts";
import { button, section, text, type Content } from "../../../ui/parts.ts";
import { t } from "../play/strings.ts";
import { shelf } from "../play/shelf.ts";
import { shippedSettings } from "./sources.ts";

const TAGLINE_LENGTH = 140;

const tagline = (paragraph = "") => shortened(paragraph, TAGLINE_LENGTH);

/** A button for each setting that the table has or the compendium offers, for pasting one, and for none. */
export function settingChoices(): Content {
  const state = shelf();
  const choose = async (id: string | null) => switchTo(id);
  const titles = state.settings.map(({ module }) => module.title);
  // Namesakes are numbered, oldest first.
  const labelOf = (title: string, at: number) => {
    const earlier = titles.slice(0, at).filter((other) => other === title).length;
    return earlier > 0 ? `${title} (${earlier + 1})` : title;
  };
  const own = state.settings.map(({ id, module }, at) => ({
    id,
    label: labelOf(module.title, at),
    hint: tagline(module.description.split("\n", 1)[0]),
    run: () => choose(id),
  }));
  const fresh = shippedSettings()
    .filter(({ id }) => !shelved(state, id))
    .map((setting) => ({
      id: setting.id,
      label: setting.title,
      hint: tagline(
        setting.source
          .split("\n\n", 3)
          .slice(1)
          .find((paragraph) => !factNamed(paragraph.split(":", 1)[0] ?? "")),
      ),
      run: async () => adoptSource(setting),
    }));
  return [
    [...own, ...fresh]
      .sort((a, b) => a.label.localeCompare(b.label))
      .map(({ id, ...choice }) =>
        button({ ...choice, key: `setting-${id}`, style: "wide", pressed: id === state.current }),
      ),
    button({
      key: "paste-setting",
      label: t("edges.setting.picker.own"),
      hint: t("edges.setting.picker.ownHint"),
      style: "wide",
      run: async () => openImporter(),
    }),
    button({
      key: "no-setting",
      label: t("edges.setting.picker.none"),
      hint: t("edges.setting.picker.noneHint"),
      style: "wide",
      pressed: state.isChosen && state.current === null,
      run: () => choose(null),
    }),
  ];
}

/** For the host's welcome and the title page. */
export const settingPicker = (): Content =>
  section(
    text(t("edges.setting.picker.title"), "heading"),
    text(t("edges.setting.picker.hint"), "muted"),
    settingChoices(),
  );
