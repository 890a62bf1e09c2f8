import { mapValues, type Data } from "../shared/data.ts";
import { LEVELS, ROLES } from "../shared/documents.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { detaching } from "./apps/detached.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { ProseMirror } from "./apps/prose-mirror.ts";
import { sheetRegistrar } from "./apps/sheet-registry.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { EnrichedContent, enrichers, enrichHTML, getDragEventData } from "./apps/text-editor.ts";
import { Tour } from "./apps/tour.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/changes.ts";
import * as fields from "./data/fields.ts";
import { TypeDataModel } from "./data/model.ts";
import { diceConfig, Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { DatabaseBackend } from "./documents/database-backend.ts";
import { Document } from "./documents/document.ts";
import * as kinds from "./documents/kinds.ts";
import { Scene, Token } from "./documents/scene.ts";
import { queries, User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { MODES } from "./documents/visibility.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { notifications } from "./notifications.ts";
import { boot, documentConfig, isV14 } from "./session.ts";
import { chat } from "./shell/chat-log.ts";
import { hotbar } from "./shell/hotbar.ts";
import { JournalReader, TableReader } from "./shell/readers.ts";
import { sidebar } from "./shell/sidebar.ts";
import { strict } from "./strict.ts";
import { utils } from "./utils.ts";

const documents = { ...kinds, ChatMessage, User, Scene };
const modes = mapValues(MODES, (_, mode) => ({ label: mode }));

/** Turns paths such as "applications.api" into nested objects, each of which throws on a member it lacks. */
function namespace(name: string, branches: Record<string, Data>): Data {
  const root = strict<Data>(name, {});
  for (const [path, members] of Object.entries(branches)) {
    let [at, atName] = [root, name];
    for (const step of path.split(".").filter(Boolean)) {
      atName += `.${step}`;
      if (!(step in at)) at[step] = strict(atName, {});
      at = at[step] as Data;
    }
    Object.assign(at, members);
  }
  return root;
}

function buildConfig(): Data {
  const supportedLanguages = Object.fromEntries(boot.manifest.languages?.map(({ lang }) => [lang, lang]) ?? []);
  const CONFIG = namespace("CONFIG", {
    "": { queries, DatabaseBackend, supportedLanguages },
    ActiveEffect: { documentClass: ActiveEffect },
    Token: { documentClass: Token, dataModels: {} },
    TextEditor: { enrichers },
    sounds: { dice: "sounds/dice.wav" },
    ...(mapValues(documents, (documentClass) => ({ documentClass, dataModels: {} })) as Record<string, Data>),
  });
  for (const type of [...Object.keys(documents), "Token"]) Object.assign(documentConfig, { [type]: CONFIG[type] });
  Object.assign(documentConfig.Actor, { trackableAttributes: {} });
  CONFIG.Dice = strict("CONFIG.Dice", diceConfig);
  if (isV14) Object.assign(documentConfig.ChatMessage, { modes });
  else Object.assign(diceConfig, { rollModes: modes });
  return CONFIG;
}

const buildFoundry = () =>
  namespace("foundry", {
    abstract: { TypeDataModel, Document },
    applications: { instances },
    "applications.api": { ApplicationV2, DocumentSheetV2, HandlebarsApplicationMixin },
    "applications.apps": { FilePicker },
    "applications.elements": { HTMLProseMirrorElement: ProseMirror },
    "applications.handlebars": { getTemplate, loadTemplates, renderTemplate },
    "applications.sheets": { ActorSheetV2, ItemSheetV2 },
    "applications.ux.TextEditor.implementation": { enrichHTML, getDragEventData },
    "data.fields": { ...fields },
    ...(isV14 && { "data.operators": { ForcedDeletion, ForcedReplacement } }),
    dice: { Roll },
    nue: { Tour },
    "dice.terms": { Die, NumericTerm, OperatorTerm },
    documents,
    "documents.collections.Actors": sheetRegistrar("Actor"),
    "documents.collections.Items": sheetRegistrar("Item"),
    utils: { ...utils, fromUuid, fromUuidSync },
  });

const CONST = namespace("CONST", {
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  USER_ROLES: ROLES,
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  ...(isV14 && { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }),
});

export function installGlobals(): void {
  const ui = strict("ui", { notifications, chat, sidebar, hotbar });
  const operators = isV14 && { _del: new ForcedDeletion(), _replace: ForcedReplacement.create };
  const roots = { game, ui, Hooks, CONST, CONFIG: buildConfig(), foundry: buildFoundry() };
  Object.assign(globalThis, roots, documents, operators, { Roll, fromUuid, fromUuidSync });
  if (isV14) Object.assign(ApplicationV2.prototype, detaching);
  customElements.define("prose-mirror", ProseMirror);
  customElements.define("enriched-content", EnrichedContent);
  sheetRegistrar("JournalEntry").registerSheet("core", JournalReader);
  sheetRegistrar("RollTable").registerSheet("core", TableReader);
}
