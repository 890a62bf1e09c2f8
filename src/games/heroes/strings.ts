import type { AdvanceRefusal, ClockRefusal, CreationRefusal, SessionRefusal } from "../../rules/heroes/index.ts";
import type { Refusal } from "../../rules/log/index.ts";
import { translator } from "../../ui/i18n.ts";

export const { t, tn } = translator<typeof import("../../../lang/heroes/heroes.en.json")>();

export const explain = ({
  code,
  details,
}: Refusal<AdvanceRefusal | ClockRefusal | CreationRefusal | SessionRefusal>): string =>
  t(`heroes.refusal.${code}`, details);
