import { translator } from "../../../ui/i18n.ts";

/** The strings of the table, the sheets and creation. */
export const { t, tn } = translator<
  typeof import("../../../../lang/edges/table.en.json") &
    typeof import("../../../../lang/edges/sheet.en.json") &
    typeof import("../../../../lang/edges/creation.en.json")
>();
