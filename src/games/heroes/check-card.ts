import * as v from "valibot";
import { registerCard } from "../../foundry/chat/cards.ts";
import { amGM } from "../../foundry/users.ts";
import { button, section, stack, text, type Content } from "../../foundry/view/parts.ts";
import { checkSchema, checkTotal, fillsSegment, type Check, type ClockMove } from "../../rules/heroes/index.ts";
import { checkResult } from "./check-parts.ts";
import { LONE_CHECK } from "./checks.ts";
import type { ClockLog } from "./clock-face.ts";
import { clocks } from "./clocks.ts";
import { t } from "./strings.ts";

/** What a hidden check means for its clock. Only the GM can say, since the clock is public. */
function byHand(check: Check, log: ClockLog, messageId: string): Content {
  const { name } = log.state;
  if (!amGM()) return text(t("heroes.hidden.waits", { name }), "muted");
  if (!fillsSegment(checkTotal(check))) return text(t("heroes.hidden.noSegment", { name }), "muted");
  const move: ClockMove = { type: "adjust", by: 1, key: messageId };
  return button({
    key: "apply-hidden",
    label: t("heroes.hidden.apply", { name }),
    hint: t("heroes.hidden.hint"),
    style: "primary",
    disabled: log.whyNot(move),
    run: () => log.play(move),
  });
}

export function registerCheckCard(): void {
  registerCard(LONE_CHECK, {
    schema: v.object({ check: checkSchema, clock: v.optional(v.string()) }),
    present({ check, clock }, { message }) {
      const log = clock && clocks.get(clock);
      return section(stack(checkResult(check)), log && byHand(check, log, message.id));
    },
  });
}
