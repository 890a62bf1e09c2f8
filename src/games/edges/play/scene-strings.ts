import { translator } from "../../../ui/i18n.ts";

export const { t, tn } = translator<typeof import("../../../../lang/edges/scene.en.json")>();
