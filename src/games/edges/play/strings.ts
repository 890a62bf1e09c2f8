import { translator } from "../../../ui/i18n.ts";

export const { t, tn } = translator<
  typeof import("../../../../lang/edges/table.en.json") &
    typeof import("../../../../lang/edges/sheet.en.json") &
    typeof import("../../../../lang/edges/creation.en.json") &
    typeof import("../../../../lang/edges/scene.en.json") &
    typeof import("../../../../lang/edges/roll.en.json") &
    typeof import("../../../../lang/edges/setting.en.json") &
    typeof import("../../../../lang/edges/module.en.json") &
    typeof import("../../../../lang/edges/lesson.en.json")
>();
