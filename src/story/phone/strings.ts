import { translator } from "../../ui/i18n.ts";

export const { t } = translator<typeof import("../../../lang/story/phone.en.json")>();
