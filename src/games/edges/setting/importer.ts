import * as v from "valibot";
import { newId } from "../../../play/actors.ts";
import {
  LIMITS,
  shelved,
  THINGS,
  type Answer,
  type Correction,
  type LineSpan,
  type ReadResult,
  type SettingModule,
  type Thing,
  type Warning,
} from "../../../rules/setting/index.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { draft, type Draft } from "../../../ui/drafts.ts";
import { select, textArea } from "../../../ui/fields.ts";
import { inform, refuse, reportingErrors } from "../../../ui/notify.ts";
import { button, cluster, notice, part, section, text, type Content } from "../../../ui/parts.ts";
import { refreshViews } from "../../../ui/refresh.ts";
import { world } from "../../../world/world.ts";
import { describe, inBackground, loadReader, saveAsMarkdown } from "./reader.ts";
import { t } from "../play/strings.ts";
import { shelf } from "../play/shelf.ts";
import { adopt, putSetting, setAside, shelve } from "./adopt.ts";
import { reworded } from "./factions.ts";
import { preview, sampleCharacter } from "./importer-preview.ts";
import { LiveReading } from "./live-reading.ts";
import { namesOf } from "./module-parts.ts";
import { selectedLines, selectLines } from "./select-lines.ts";

const workSchema = v.object({
  text: v.string(),
  /** How many times the setting had been put when this edit began. */
  timesPut: v.number(),
});

const ENCODINGS = ["utf-8", "windows-1251", "koi8-r", "ibm866", "windows-1252", "utf-16le"];

type Work = v.InferOutput<typeof workSchema>;
type Reader = Awaited<ReturnType<typeof loadReader>>;

/** By its line's words and not its number, which a correction above it would change. */
const keyOf = ({ code, line, details }: Warning, lines: string[]) =>
  JSON.stringify([code, details, lines[(line ?? 0) - 1]]);

function thingLabel(thing: Thing): string {
  const isTable = thing !== "parameters" && thing !== "title" && thing !== "description" && thing !== "nothing";
  if (isTable) return t(`edges.setting.role.${thing}`);
  return t(thing === "title" ? "edges.setting.importer.asTitle" : `edges.module.answer.${thing}`);
}

/** The window for pasting a new setting, or for editing the shelved one with `settingId`. */
class Importer {
  private readonly work: Draft<Work>;
  private readonly original: Work;
  private readonly corrections: { before: string; after: string }[] = [];
  /** Questions that were answered with "leave it". */
  private readonly settled = new Set<string>();
  private sampled: Content = null;
  private root: HTMLElement | null = null;
  private fileWarnings: Warning[] = [];
  private loaded: { file: File; encoding: string; source: string } | null = null;
  private readonly reading: LiveReading;

  constructor(
    private readonly reader: Reader,
    private readonly settingId: string | null,
  ) {
    this.reading = new LiveReading(reader.readModuleText);
    const setting = shelved(shelf(), settingId);
    const text = setting ? reader.toMarkdown(setting.module) : "";
    this.original = { text, timesPut: setting?.timesPut ?? 0 };
    this.work = draft(`setting.text.${settingId ?? "new"}`, workSchema, this.original);
  }

  present(close: () => Promise<unknown>): Content {
    const source = this.work.value.text;
    const isBlank = source.trim() === "";
    const reading = isBlank ? null : this.reading.now(source);
    const editor = section(
      textArea({
        key: "setting-text",
        label: t("edges.setting.importer.text"),
        hideLabel: true,
        placeholder: t("edges.setting.importer.placeholder"),
        rows: 20,
        allowsChatCommands: true,
        live: true,
        value: source,
        onChange: (typed) => this.work.onChange({ ...this.work.value, text: typed }),
      }),
      reading && (reading.ok || reading.error.code === "noTables") && this.selectionField(),
      this.tools(),
      this.encodingField(),
    );
    const understood = reading
      ? preview({
          reading,
          warnings: reading.ok ? [...this.fileWarnings, ...this.unsettled(reading.warnings)] : [],
          answer: (question, answer) => this.answer(question, answer),
          correct: (correction) => this.correct(correction),
          showLines: (span) => this.showLines(span),
        })
      : section(text(t(`edges.setting.importer.${isBlank ? "help" : "reading"}`), "narration"));
    return [
      part("edges/setting-importer", { editor, understood }),
      reading?.ok && this.sample(reading.module),
      section(this.saving(reading, close)),
    ];
  }

  private selectionField(): Content {
    const label = t("edges.setting.importer.selection");
    const options = THINGS.map((value) => ({ value, label: thingLabel(value) }));
    return select<Thing | "">({
      key: "make-lines",
      label,
      hideLabel: true,
      value: "",
      options: [{ value: "", label }, ...options],
      onChange: (into) => into && this.makeSelection(into),
    });
  }

  private makeSelection(into: Thing): unknown {
    if (this.showAsText()) return inform(t("edges.setting.importer.selectAgain"));
    const lines = this.root && selectedLines(this.root);
    const name = into === "other" ? undefined : thingLabel(into);
    return lines ? this.correct({ type: "make", lines, into, name }) : refuse(t("edges.setting.importer.selectFirst"));
  }

  /** Lines are counted in the text that a page shows, so its pasted source gives way to that. Says whether it did. */
  private showAsText(): boolean {
    const before = this.work.value.text;
    const after = this.reader.unwrapped(before);
    if (after !== before) this.rewrite(before, after);
    return after !== before;
  }

  private showLines(span: LineSpan): void {
    this.showAsText();
    if (this.root) selectLines(this.root, this.work.value.text, span);
  }

  private unsettled(warnings: Warning[]): Warning[] {
    const lines = this.settled.size > 0 ? this.work.value.text.split("\n") : [];
    return warnings.filter((warning) => !this.settled.has(keyOf(warning, lines)));
  }

  private answer(question: Warning, answer: Answer): unknown {
    if (answer.type !== "keep") return this.correct(answer);
    return this.settled.add(keyOf(question, this.work.value.text.split("\n")));
  }

  private sample(module: SettingModule): Content {
    const run = () => (this.sampled = sampleCharacter(module));
    const label = t("edges.setting.importer.sample");
    return section(cluster(button({ key: "sample", label, style: "small", repeatable: true, run }), this.sampled));
  }

  private saving(reading: ReadResult | null, close: () => Promise<unknown>): Content {
    const disabled = reading
      ? !reading.ok && t("edges.setting.importer.needsMending")
      : !this.work.value.text.trim() && t("edges.setting.importer.needsText");
    const save = (aside: boolean) => async () => (await this.submit(aside)) && close();
    const setting = shelved(shelf(), this.settingId);
    const action = !setting ? "import" : setting.id === shelf().current ? "save" : "saveShelved";
    const stale = setting && reading?.ok ? reworded(setting, reading.module) : [];
    return [
      stale.length > 0 && notice(t("edges.setting.importer.sheetsStay", { names: namesOf(stale) })),
      button({
        key: "import-setting",
        label: t(`edges.setting.importer.${action}`),
        style: "primary",
        disabled,
        run: save(action === "saveShelved"),
      }),
      !setting &&
        cluster(button({ key: "shelve", label: t("edges.setting.importer.shelve"), disabled, run: save(true) })),
    ];
  }

  private async correct(correction: Correction): Promise<unknown> {
    const before = this.work.value.text;
    const reading = await this.reading.of(before);
    const corrected = this.reader.correctText(before, correction);
    if (!corrected) {
      const isParameters = correction.type === "make" && correction.into === "parameters";
      return refuse(t(`edges.setting.importer.${isParameters ? "notParameters" : "selectFirst"}`));
    }
    const [question, action] = [t("edges.setting.importer.rewriteQuestion"), t("edges.setting.importer.rewrite")];
    const isInDoubt = corrected.isRewritten && reading.ok && this.unsettled(reading.warnings).length > 0;
    if (isInDoubt && !(await confirm(reading.module.title, question, action))) return false;
    return this.rewrite(before, corrected.text);
  }

  private rewrite(before: string, after: string): void {
    this.corrections.push({ before, after });
    this.work.onChange({ ...this.work.value, text: after });
  }

  private undo(): void {
    const last = this.corrections.pop();
    if (last) this.work.onChange({ ...this.work.value, text: last.before });
  }

  listen(root: HTMLElement): void {
    this.root = root;
    root.addEventListener("paste", (event) => this.pasteGrid(event));
    root.addEventListener("dragover", (event) => event.preventDefault());
    root.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void reportingErrors(() => this.load(file));
    });
  }

  /** A web page's tables keep their shape only in the clipboard's HTML. */
  private pasteGrid(event: ClipboardEvent): void {
    const [html = "", area] = [event.clipboardData?.getData("text/html"), this.root?.querySelector("textarea")];
    if (!area || event.target !== area || !/<(?:table|ol|ul)[\s>]/i.test(html)) return;
    event.preventDefault();
    const page = this.reader.pageToText(html);
    if (!page.ok) return void refuse(describe(page.error));
    this.fileWarnings = page.warnings;
    area.setRangeText(page.text, area.selectionStart, area.selectionEnd, "end");
    area.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** The encoding of a short file is a guess, which the author can correct until they edit its text. */
  private encodingField(): Content {
    const { loaded } = this;
    if (loaded?.source !== this.work.value.text) return null;
    const options = [...new Set([loaded.encoding, ...ENCODINGS])].map((value) => ({ value, label: value }));
    return select({
      key: "encoding",
      label: t("edges.setting.importer.encoding"),
      value: loaded.encoding,
      options,
      onChange: (encoding) => this.load(loaded.file, encoding),
    });
  }

  private async download(): Promise<unknown> {
    const reading = await this.reading.of(this.work.value.text);
    return reading.ok ? saveAsMarkdown(reading.module) : refuse(describe(reading.error));
  }

  private tools(): Content {
    const isChanged = this.work.value.text !== this.original.text;
    const tool = (name: "file" | "useTemplate" | "discard" | "download" | "undo", run: () => unknown) =>
      button({ key: name, label: t(`edges.setting.importer.${name}`), style: "small", run });
    return cluster(
      this.corrections.at(-1)?.after === this.work.value.text && tool("undo", () => this.undo()),
      tool("file", () => this.pickFile()),
      !this.settingId && tool("useTemplate", () => this.replaceText(t("edges.setting.importer.template"))),
      this.work.value.text !== "" && tool("download", () => this.download()),
      this.settingId && isChanged && tool("discard", () => this.replaceText(this.original.text)),
    );
  }

  private async replaceText(source: string, warnings: Warning[] = [], isAgreed = false): Promise<void> {
    const isTyped = !isAgreed && ![this.original.text.trim(), source.trim()].includes(this.work.value.text.trim());
    const question = t("edges.setting.importer.overwriteQuestion");
    if (isTyped && !(await confirm(t("edges.setting.title"), question, t("edges.setting.adopt.replace")))) return;
    this.fileWarnings = warnings;
    this.work.onChange({ ...this.original, text: source });
  }

  private pickFile(): void {
    const input = this.root?.ownerDocument.createElement("input");
    if (!input) return;
    Object.assign(input, { type: "file", accept: ".md,.markdown,.txt,.docx,.html,.htm,.csv,.tsv,.json" });
    input.addEventListener("change", () => void reportingErrors(() => input.files?.[0] && this.load(input.files[0])));
    input.click();
  }

  private async load(file: File, encoding?: string): Promise<unknown> {
    // One byte past the limit is enough to refuse a file of any size.
    const opened = await inBackground(
      "fileToText",
      new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer()),
      { name: file.name, encoding },
    );
    if (!opened.ok) return refuse(`${file.name}: ${describe(opened.error)}`);
    const source = opened.text.replace(/\r\r\n|\r\n?/g, "\n");
    const reading = await this.reading.of(source);
    // A slip in the text can be mended in the window, but a text past a limit would choke it.
    if (!reading.ok && reading.error.code !== "noTables") return refuse(`${file.name}: ${describe(reading.error)}`);
    await this.replaceText(source, opened.warnings, encoding !== undefined);
    this.loaded = opened.encoding ? { file, encoding: opened.encoding.toLowerCase(), source } : null;
    return refreshViews();
  }

  private async submit(aside: boolean): Promise<boolean> {
    const source = this.work.value.text;
    const reading = await this.reading.of(source);
    if (!reading.ok) return refuse(describe(reading.error));
    const isDone = await this.store(reading.module, aside);
    if (isDone) this.work.clear();
    return isDone;
  }

  private async store(module: SettingModule, aside: boolean): Promise<boolean> {
    const setting = shelved(shelf(), this.settingId);
    if (!setting) return (aside ? setAside : adopt)({ id: newId(), version: 1, module });
    const question = t("edges.setting.importer.changedMeanwhile");
    const mayReplace =
      setting.timesPut === this.work.value.timesPut ||
      (await confirm(module.title, question, t("edges.setting.adopt.replace")));
    return mayReplace && (aside ? shelve : putSetting)({ id: setting.id, version: setting.version, module });
  }
}

export async function openImporter(settingId: string | null = null): Promise<void> {
  const importer = new Importer(await loadReader(), settingId);
  await world.screen.openWindow({
    id: settingId ? `importer-${settingId.replace(/\W/g, "-")}` : "importer",
    title: t(settingId ? "edges.setting.importer.editTitle" : "edges.setting.importer.title"),
    width: 860,
    present: (close) => importer.present(close),
    onOpen: (root) => importer.listen(root),
  });
}
