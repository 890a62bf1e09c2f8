import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { filesIn, ROOT } from "./files.ts";

/** Works out from each template what it must be given, which is the type of `part`'s second argument. */

/** What a template does with one value. */
class Use {
  readonly types = new Set<string>();
  readonly fields = new Map<string, Use>();
  /** What it does with each element, if it loops over the value. */
  element: Use | null = null;
  isAlwaysRead = false;
  isTested = false;

  field(name: string): Use {
    const use = this.fields.get(name) ?? new Use();
    this.fields.set(name, use);
    return use;
  }

  /** A part or a list that is left out draws nothing. */
  get isOptional(): boolean {
    return this.isTested || !this.isAlwaysRead || this.types.has("Content") || this.element !== null;
  }

  get type(): string {
    const fields = [...this.fields].map(([name, use]) =>
      use.isOptional ? `${name}?: ${use.type} | Nothing` : `${name}: ${use.type}`,
    );
    const types = [...this.types];
    if (fields.length > 0) types.push(`{ ${fields.join("; ")} }`);
    if (this.element) types.push(`readonly (${this.element.type})[]`);
    return types.join(" & ") || "unknown";
  }
}

const ARGUMENT_TYPES: Record<string, string> = {
  graniParts: "Content",
  graniControl: "Control",
  graniInput: "Input",
  graniTooltip: "Text",
};

type Node = hbs.AST.Node;
const isPath = (node?: Node): node is hbs.AST.PathExpression => node?.type === "PathExpression";
const isBlock = (node: Node): node is hbs.AST.BlockStatement => node.type === "BlockStatement";
const isMustache = (node: Node): node is hbs.AST.MustacheStatement => node.type === "MustacheStatement";

/** `contexts` has the innermost first, as `../` counts them. */
function note(program: hbs.AST.Program | undefined, contexts: Use[], isConditional: boolean): void {
  const read = (path?: Node) => {
    let use = isPath(path) && !path.data ? contexts[path.depth] : undefined;
    for (const name of isPath(path) ? path.parts : []) {
      use = use?.field(name);
      if (use && !isConditional) use.isAlwaysRead = true;
    }
    return use ?? new Use();
  };
  for (const node of program?.body ?? []) {
    if (isMustache(node)) {
      const type = isPath(node.path) && ARGUMENT_TYPES[node.path.original];
      read(type ? node.params[0] : node.path).types.add(type || "Text");
    } else if (isBlock(node)) {
      const use = read(node.params[0]);
      const helper = node.path.original;
      if (helper !== "each") use.isTested = true;
      if (helper === "each") note(node.program, [(use.element ??= new Use()), ...contexts], false);
      else if (helper === "with") note(node.program, [use, ...contexts], false);
      else note(node.program, contexts, true);
      note(node.inverse, contexts, true);
    }
  }
}

export function contextType(source: string): string {
  const context = new Use();
  note(Handlebars.parse(source), [context], false);
  return context.type;
}

export function writeTemplateTypes(): void {
  const files = filesIn("templates", ".hbs").filter((file) => !file.startsWith("sheets/"));
  const lines = files.map(
    (file) => `  "${file.replace(/\.hbs$/, "")}": ${contextType(readFileSync(join(ROOT, "templates", file), "utf8"))};`,
  );
  const text = `// Written by tools/build/template-types.ts. Do not edit.
type Text = string | number;
type Nothing = false | null | undefined | "" | 0;

export interface TemplateContexts<Content, Control, Input> {
${lines.join("\n")}
}
`;
  writeFileSync(join(ROOT, "src/ui/template-contexts.d.ts"), text);
}
