import { areDraftsKept } from "../ui/drafts.ts";
import { t } from "../ui/i18n.ts";

export const lostConnectionText = (): string => t(areDraftsKept() ? "core.connection.lost" : "core.connection.unkept");
