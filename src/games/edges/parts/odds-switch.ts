import { userFlags } from "../../../play/people.ts";
import { check } from "../../../ui/fields.ts";
import type { Content } from "../../../ui/parts.ts";
import { world } from "../../../world/world.ts";
import { t } from "../play/scene-strings.ts";

/** Kept on the user, so the choice follows them from one device to another. */
export const showsOdds = (): boolean => userFlags().hideOdds !== true;

export const oddsSwitch = (): Content =>
  check({
    key: "show-odds",
    label: t("edges.scene.odds.show"),
    value: showsOdds(),
    onChange: (show) => world.people.updateMe({ flags: { hideOdds: !show } }),
  });
