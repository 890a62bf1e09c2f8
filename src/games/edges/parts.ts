import { part, type Content, type Part } from "../../ui/parts.ts";
import { userFlags } from "../../play/people.ts";
import { check } from "../../ui/fields.ts";
import { world } from "../../world/world.ts";
import { t } from "./play/strings.ts";

/** Groups of our own, laid out in styles/edges/table.scss. */
const group =
  (style: string) =>
  (...children: Content[]): Part =>
    part("parts/group", { style, children });

/** A field with its buttons beside it. */
export const fieldLine = group("field-line");
/** A parameter being edited, over its tick. */
export const numberBox = group("number-box");
/** Stays in sight at the foot of a long window. */
export const footer = group("footer");

/** Kept on the user, so the choice follows them from one device to another. */
export const showsOdds = (): boolean => userFlags().hideOdds !== true;

export const oddsSwitch = (): Content =>
  check({
    key: "show-odds",
    label: t("edges.scene.odds.show"),
    value: showsOdds(),
    onChange: (show) => world.people.updateMe({ flags: { hideOdds: !show } }),
  });
