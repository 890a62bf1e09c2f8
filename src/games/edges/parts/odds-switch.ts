import { flagsOf } from "../../../foundry/casts.ts";
import { update } from "../../../foundry/documents.ts";
import { SYSTEM } from "../../../foundry/system-id.ts";
import { check } from "../../../foundry/view/fields.ts";
import type { Content } from "../../../foundry/view/parts.ts";
import { t } from "../play/scene-strings.ts";

/** Kept on the user, so the choice follows them from one device to another. */
export const showsOdds = (): boolean => flagsOf(game.user).hideOdds !== true;

export const oddsSwitch = (): Content =>
  check({
    key: "show-odds",
    label: t("edges.scene.odds.show"),
    value: showsOdds(),
    onChange: (show) => update(game.user, { flags: { [SYSTEM]: { hideOdds: !show } } }),
  });
