import { translator } from "../../../foundry/i18n.ts";

export const { t, tn } = translator<
  typeof import("../../../../lang/edges/setting.en.json") & typeof import("../../../../lang/edges/module.en.json")
>();
