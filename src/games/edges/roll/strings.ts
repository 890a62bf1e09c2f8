import { translator } from "../../../ui/i18n.ts";

export const { t, tn } = translator<typeof import("../../../../lang/edges/roll.en.json")>();
