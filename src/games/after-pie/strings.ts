import { translator } from "../../ui/i18n.ts";

export const { t, tn } = translator<typeof import("../../../lang/after-pie/game.en.json")>();
