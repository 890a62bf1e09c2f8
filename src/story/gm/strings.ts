import { translator } from "../../foundry/i18n.ts";

export const { t } = translator<typeof import("../../../lang/story/evening.en.json")>();
