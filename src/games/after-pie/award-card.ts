import { actorByRef, refOf } from "../../play/actors.ts";
import { isRecorded } from "../../play/ledger/ledger.ts";
import { recordEffects } from "../../play/ledger/settle.ts";
import { amGM } from "../../play/people.ts";
import { award } from "../../rules/after-pie/growth.ts";
import { Refusal } from "../../rules/log/index.ts";
import { signed } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { button, dice, header, row, section, text, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import type { Awarded } from "./logs.ts";
import { t } from "./strings.ts";
import { explain } from "./wording.ts";

export const awardTitle = ({ what, amount }: Awarded): string => `${t(`afterPie.counter.${what}`)} ${signed(amount)}`;

/** Resolves to whether every one of them got it. */
export async function give(actors: GameActor[], key: string, { what, amount }: Awarded): Promise<boolean> {
  for (const actor of actors) {
    const effects = award([refOf(actor)], what, amount);
    if (effects instanceof Refusal) return refuse(explain(effects));
    if (!(await recordEffects(actor, key, effects))) return false;
  }
  return true;
}

function giveButton(awarded: Awarded): Content {
  if (!awarded.withheld || !amGM()) return null;
  const { key, actors } = awarded.withheld;
  const owed = actors.flatMap((ref) => actorByRef(ref) ?? []).filter((actor) => !isRecorded(actor, key));
  const words = { label: t("afterPie.award.confirm"), hint: t("afterPie.award.withheld") };
  return (
    owed.length > 0 && button({ ...words, key: "give-award", style: "primary", run: () => give(owed, key, awarded) })
  );
}

export const presentAward = (awarded: Awarded): Content => [
  header({ title: awardTitle(awarded) }),
  section(
    row({ label: awarded.names, aside: awarded.die && dice(20, [{ face: awarded.die }]) }),
    text(awarded.reason, "narration"),
    giveButton(awarded),
  ),
];
