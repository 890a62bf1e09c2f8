import { actorByRef } from "../../play/actors.ts";
import type { CardContext } from "../../play/cards.ts";
import { amGM } from "../../play/people.ts";
import { checkTotal, fillsSegment, type Check, type ClockMove } from "../../rules/heroes/index.ts";
import { revealButton } from "../../story/gm/party.ts";
import { button, section, stack, text, type Content } from "../../ui/parts.ts";
import type { Message } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import { checkResult } from "./check-parts.ts";
import { clocks, evening, type ClockLog, type LoneCheck } from "./logs.ts";
import { t } from "./strings.ts";

/** What a hidden check means for its clock. Only the GM can say, since the clock is public. */
function byHand(check: Check, log: ClockLog, message: Message): Content {
  const { name } = log.state;
  if (!fillsSegment(checkTotal(check))) return text(t("heroes.hidden.noSegment", { name }), "muted");
  const isForGM = message.whisper.some((id) => id && world.people.get(id)?.isGM);
  if (!amGM()) return text(t(isForGM ? "heroes.hidden.waits" : "heroes.hidden.unseen", { name }), "muted");
  const move: ClockMove = { type: "adjust", by: 1, key: message.id };
  return button({
    key: "apply-hidden",
    label: t("heroes.hidden.apply", { name }),
    hint: t("heroes.hidden.hint"),
    style: "primary",
    disabled: log.whyNot(move),
    run: () => log.play(move),
  });
}

export function presentCheck({ check, clock, hidden }: LoneCheck, { message }: CardContext): Content {
  const log = clock && clocks.get(clock);
  const reveal =
    hidden &&
    revealButton(evening, { key: message.id, actor: actorByRef(hidden), data: { is: "check", check, clock } }, message);
  return section(stack(checkResult(check)), log && byHand(check, log, message), reveal);
}
