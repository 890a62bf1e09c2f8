import { t } from "../../ui/i18n.ts";
import { button, cluster, notice, section, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import { openSheet, refOf } from "../actors.ts";
import { runtime } from "../runtime.ts";

/** A ledger entry that cannot be read, and that no log can write again, has taken its part of some number with it. */

export const damagedActors = (): GameActor[] =>
  world.actors.all().filter((actor) => actor.isOwner && runtime.entries.damagedKeys(actor).length > 0);

export const damagedLedgerNotices = (): Content =>
  damagedActors().map((actor) =>
    section(
      notice(t("core.ledger.damaged", { name: actor.name }), "warning"),
      cluster(
        button({ key: `damaged-open-${refOf(actor)}`, label: t("core.ledger.open"), run: () => openSheet(actor) }),
        button({
          key: `damaged-dismiss-${refOf(actor)}`,
          label: t("core.ledger.checked"),
          run: () => runtime.entries.writeOffDamaged(actor),
        }),
      ),
    ),
  );
