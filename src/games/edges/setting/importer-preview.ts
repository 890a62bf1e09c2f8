import { button, header, notice, part, section, text, type Content } from "../../../foundry/view/parts.ts";
import { tablesOf, type Problem, type Reading, type Role, type Warning } from "../../../rules/module/index.ts";
import { capped, parameterTags, roleSelect, tableLine, worldText } from "./module-parts.ts";
import { describe, t } from "../play/setting-strings.ts";

interface Preview {
  reading: Reading;
  /** The author's corrections, by table. */
  roles: Readonly<Record<string, Role>>;
  fileWarnings: Warning[];
  setRole: (table: string, role: Role) => void;
  showLine: (line: number) => void;
}

/** What the reader understood, and what it did not. */
export function preview({ reading, roles, fileWarnings, setRole, showLine }: Preview): Content {
  const problem = (found: Problem, index: number) => {
    const { line } = found;
    const show =
      line !== null &&
      button({
        key: `problem-${index}`,
        label: t("edges.setting.importer.showLine"),
        title: t("edges.setting.importer.showLineNamed", { line }),
        style: "small",
        run: () => showLine(line),
      });
    return part("edges/setting-problem", { message: notice(describe(found), "warning"), show });
  };
  if (!reading.ok) return section(problem(reading.error, 0));

  const { module } = reading;
  const warnings = [...fileWarnings, ...reading.warnings];
  return [
    header({ title: module.title }),
    warnings.length > 0 && section(capped(warnings, problem)),
    section(
      module.parameters
        ? parameterTags(module.parameters)
        : text(t("edges.setting.importer.defaultParameters"), "muted"),
      worldText(module.description),
    ),
    module.tables.length > 0 &&
      section(
        capped(tablesOf("", module), (table, index) => {
          const { id, name } = table;
          const role = roleSelect({
            key: `role-${index}`,
            name,
            role: roles[id] ?? table.role,
            onChange: (chosen) => setRole(id, chosen),
          });
          return tableLine(`entries-${index}`, table, role);
        }),
      ),
  ];
}
