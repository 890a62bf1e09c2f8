import type { Problem } from "../../../rules/setting/index.ts";
import { translator } from "../../../ui/i18n.ts";

export const { t, tn } = translator<
  typeof import("../../../../lang/edges/setting.en.json") & typeof import("../../../../lang/edges/module.en.json")
>();

export function describe({ code, line, details }: Problem): string {
  const message = t(`edges.module.problem.${code}`, details);
  return line === null ? message : t("edges.module.atLine", { line, message });
}
