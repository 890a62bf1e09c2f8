import { translator } from "../../../foundry/i18n.ts";

export const { t } = translator<typeof import("../../../../lang/edges/chronicle.en.json")>();
