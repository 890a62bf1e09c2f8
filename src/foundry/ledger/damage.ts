import { runtime } from "../adapters/runtime.ts";
import { allActors, openSheet, refOf } from "../documents.ts";
import { t } from "../i18n.ts";
import { button, cluster, notice, section, type Content } from "../view/parts.ts";

/** A ledger entry that cannot be read, and that no log can write again, has taken its part of some number with it. */

export const damagedActors = (): ReturnType<typeof allActors> =>
  allActors().filter((actor) => actor.isOwner && runtime.entries.damagedKeys(actor).length > 0);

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
