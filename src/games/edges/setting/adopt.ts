import pLimit from "p-limit";
import { nameKey } from "../../../rules/common/names.ts";
import { inPlay } from "../../../rules/edges/table/index.ts";
import {
  changesBetween,
  factionsOf,
  putMove,
  shelved,
  type Setting,
  type SettingFlag,
} from "../../../rules/setting/index.ts";
import { ask, confirm } from "../../../ui/dialogs.ts";
import { inform, refuse } from "../../../ui/notify.ts";
import { button, section, text } from "../../../ui/parts.ts";
import { describe, readText } from "./reader.ts";
import { t } from "../play/strings.ts";
import { playShelf, shelf } from "../play/shelf.ts";
import { currentTable } from "../play/table-log.ts";
import { unplayedLeaving } from "./factions.ts";
import { namesOf } from "./module-parts.ts";

/** Makes a setting the table's, asking first wherever something would be replaced. */

type Decision = "replace" | "keepOld" | "keepBoth";

function askAboutVersion(old: Setting, incoming: Setting, isAside = false): Promise<Decision | null> {
  const changes = changesBetween(old.module, incoming.module);
  const isNamesake = old.id !== incoming.id;
  const age =
    isNamesake || old.version === incoming.version ? "same" : old.version < incoming.version ? "newer" : "older";
  const known = new Set(factionsOf(old.id, old.module).map(({ id }) => id));
  const newcomers = factionsOf(old.id, incoming.module).flatMap(({ id, name }) => (known.has(id) ? [] : name));
  const leaving = unplayedLeaving(factionsOf(old.id, old.module), factionsOf(old.id, incoming.module));
  return ask({
    id: "setting-version",
    title: incoming.module.title,
    present(answer) {
      const offer = (decision: Decision, hint?: string) =>
        button({
          key: decision,
          label: t(`edges.setting.adopt.${decision}`),
          hint,
          style: "wide",
          run: () => answer(decision),
        });
      return section(
        text(t(`edges.setting.adopt.version.${age}`, { title: old.module.title }), "strong"),
        text(changes ? t("edges.setting.adopt.changes", changes) : t("edges.setting.adopt.identical")),
        newcomers.length > 0 && text(t("edges.setting.adopt.newFactions", { names: namesOf(newcomers) })),
        leaving.length > 0 &&
          text(t("edges.setting.adopt.leaving", { names: namesOf(leaving.map(({ name }) => name)) })),
        text(t("edges.setting.adopt.replaceSafe"), "muted"),
        offer("replace", t("edges.setting.adopt.replaceHint")),
        !isAside && old.id !== shelf().current && offer("keepOld"),
        isNamesake && changes && offer("keepBoth", t("edges.setting.adopt.keepBothHint")),
      );
    },
  });
}

/** Before anyone has a character, settings can be tried on freely. */
async function maySwitch(title: string): Promise<boolean> {
  if (shelf().current === null || inPlay(currentTable(), "character").length === 0) return true;
  const question = `${t("edges.setting.adopt.switchQuestion", { title })}\n\n${t("edges.setting.adopt.switchSafe")}`;
  return confirm(t("edges.setting.title"), question, t("edges.setting.adopt.switch"));
}

/** Shelves a setting and plays in it, with no questions. */
export const putSetting = (setting: Setting): Promise<boolean> => playShelf(putMove(shelf(), setting));

/** Saves a setting and leaves the table's as it is. */
export async function shelve(setting: Setting): Promise<boolean> {
  const isSaved = await playShelf(putMove(shelf(), setting, true));
  if (isSaved) inform(t("edges.setting.adopt.shelved", { title: setting.module.title }));
  return isSaved;
}

const choose = (id: string | null) => playShelf({ type: "choose", setting: id });

export async function switchTo(id: string | null): Promise<boolean> {
  const state = shelf();
  if (state.isChosen && state.current === id) return true;
  return (await maySwitch(shelved(state, id)?.module.title ?? t("edges.setting.picker.none"))) && choose(id);
}

/** A pasted text has no id of its own, so only its title can show that the table has it already. */
const twinOf = ({ id, module: { title } }: Setting) =>
  shelved(shelf(), id) ?? shelf().settings.findLast(({ module }) => nameKey(module.title) === nameKey(title));

/** Saves a new setting without playing in it, asking first if one has its title. */
export async function setAside(setting: Setting): Promise<boolean> {
  const old = twinOf(setting);
  const decision = old ? await askAboutVersion(old, setting, true) : "keepBoth";
  if (!old || decision !== "replace") return decision === "keepBoth" && shelve(setting);
  return (old.id === shelf().current ? putSetting : shelve)({ ...setting, id: old.id, version: old.version });
}

async function decide(setting: Setting): Promise<boolean> {
  const { title } = setting.module;
  const old = twinOf(setting);
  if (!old) return (await maySwitch(title)) && putSetting(setting);
  if (old.id !== shelf().current && !changesBetween(old.module, setting.module)) return switchTo(old.id);
  const decision = await askAboutVersion(old, setting);
  if (decision === "keepOld") return choose(old.id);
  if (decision === "keepBoth") return putSetting(setting);
  const version = old.id === setting.id ? setting.version : old.version;
  const mayReplace = decision === "replace" && (old.id === shelf().current || (await maySwitch(title)));
  return mayReplace && putSetting({ ...setting, id: old.id, version });
}

const inTurn = pLimit(1);

/** One at a time, since a whole compendium can be imported at once. Resolves to whether the table took it. */
export const adopt = (setting: Setting): Promise<boolean> => inTurn(() => decide(setting));

export async function adoptSource({ id, version, source }: SettingFlag): Promise<boolean> {
  const reading = await readText(source);
  return reading.ok ? adopt({ id, version, module: reading.module }) : refuse(describe(reading.error));
}
