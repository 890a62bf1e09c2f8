import { trusted, untyped } from "../../world/casts.ts";
import { SYSTEM } from "../../world/system-id.ts";

/** Foundry's mixin, under the base's own type: the compiler gives up on the mixin's. */
export const withParts = <Base>(base: Base): Base =>
  trusted(foundry.applications.api.HandlebarsApplicationMixin(untyped(base)));

/** The options of a render that asked for no other parts than these. */
export const renderingOnly = <Options extends object>(parts: object, options: Options): Options => ({
  ...options,
  parts: Object.keys(parts),
});

export const SHEET_PARTS = {
  body: { template: `systems/${SYSTEM}/templates/sheets/body.hbs` },
  description: { template: `systems/${SYSTEM}/templates/sheets/description.hbs` },
};
