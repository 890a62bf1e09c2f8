import { shortened } from "../../../rules/common/shortened.ts";
import {
  answerDetails,
  answerName,
  type Answer,
  type Correction,
  type LineSpan,
  type Problem,
  type ReadResult,
  type SettingTable,
  type Warning,
} from "../../../rules/setting/index.ts";
import { button, cluster, header, notice, part, section, stack, tag, text, type Content } from "../../../ui/parts.ts";
import { describe } from "./reader.ts";
import { t } from "../play/strings.ts";
import { capped, parameterTags, roleSelect, tableLine, worldText } from "./module-parts.ts";
import { silentDie } from "../../../play/rolls.ts";
import { choicesFor, forGender, pick, type Gender, type SettingModule } from "../../../rules/setting/index.ts";

interface Preview {
  reading: ReadResult;
  warnings: Warning[];
  answer: (question: Warning, answer: Answer) => unknown;
  correct: (correction: Correction) => unknown;
  showLines: (span: LineSpan) => void;
}

const small = (key: string, label: string, run: () => unknown, title?: string) =>
  button({ key, label, title, style: "small", run });

/** Buttons that select the lines which a part was read from. */
const sourceLinks = (key: string, spans: LineSpan[], { showLines }: Preview): Content =>
  capped(key, spans, (span, place) =>
    small(`${key}-${place}`, t("edges.setting.importer.lines", { lines: [...new Set(span)].join("–") }), () =>
      showLines(span),
    ),
  );

function tablePreview(read: SettingTable, table: number, spans: LineSpan[], view: Preview): Content {
  const { correct } = view;
  const above = cluster(
    sourceLinks(`lines-${table}`, spans, view),
    table > 0 && small(`join-${table}`, t("edges.setting.importer.join"), () => correct({ type: "join", table })),
    small(`describe-${table}`, t("edges.setting.importer.toProse"), () => correct({ type: "describe", table })),
  );
  const beside = (words: string, entry: number) => {
    const tool = (type: "split" | "describe", label: string, title: "splitHere" | "entryToProse") =>
      small(
        `${type}-${table}-${entry}`,
        label,
        () => correct({ type, table, entry }),
        t(`edges.setting.importer.${title}`, { entry: shortened(words, 40) }),
      );
    return [entry > 0 && tool("split", "✂", "splitHere"), tool("describe", "¶", "entryToProse")];
  };
  const role = roleSelect(`role-${table}`, read, (use) => correct({ type: "role", table, role: use }));
  return tableLine(`entries-${table}`, read, role, { above, beside });
}

function answers(question: Warning, index: number, view: Preview): Content {
  const buttons = question.readings?.map((answer, place) => {
    const label = t(`edges.module.answer.${answerName(answer)}`, answerDetails(answer));
    return small(`answer-${index}-${place}`, label, () => view.answer(question, answer));
  });
  return buttons && cluster(buttons);
}

/** What the reader understood, and what it did not. */
export function preview(view: Preview): Content {
  const { reading, warnings, showLines } = view;
  const problem = (found: Problem, index: number) => {
    const { line } = found;
    const show =
      line !== null &&
      small(
        `problem-${index}`,
        t("edges.setting.importer.showLine"),
        () => showLines([line, line]),
        t("edges.setting.importer.showLineNamed", { line }),
      );
    return part("edges/setting-problem", { message: notice(describe(found), "warning"), show });
  };
  if (!reading.ok) return section(problem(reading.error, 0));
  const { module, sources } = reading;
  const asked = (warning: Warning, index: number) => stack(problem(warning, index), answers(warning, index, view));
  return [
    header({ title: module.title }),
    warnings.length > 0 && section(capped("warnings", warnings, asked)),
    section(
      module.parameters
        ? cluster(
            parameterTags(module.parameters),
            sourceLinks("lines-parameters", sources.parameters ? [sources.parameters] : [], view),
          )
        : text(t("edges.setting.importer.defaultParameters"), "muted"),
      worldText(module.description, cluster(sourceLinks("lines-world", sources.description, view))),
    ),
    module.tables.length > 0 &&
      section(
        capped("read", module.tables, (table, place) =>
          tablePreview(table, place, sources.tables.slice(place, place + 1), view),
        ),
      ),
  ];
}

const ROLLED = ["names", "concepts", "flaws", "virtues", "motivations", "positiveStates", "negativeStates"] as const;

/** One pick from each list of creation, to show an author what their lists make together. It is stored nowhere. */
export function sampleCharacter(module: SettingModule): Content {
  let gender: Gender | null = null;
  const used = new Set<string>();
  return ROLLED.map((role) => {
    const choice = pick(forGender(choicesFor(module, role), gender), silentDie, ({ text }) => used.has(text));
    if (role === "names") gender = choice?.gender ?? null;
    if (choice) used.add(choice.text);
    return tag({ label: choice?.name ?? `${t(`edges.setting.role.${role}`)}: —` });
  });
}
