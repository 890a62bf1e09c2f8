import * as v from "valibot";
import { draft } from "../../ui/drafts.ts";
import type { Reading } from "../window/reading.ts";

/** Where the reader was when the page reloaded itself. */

const pageSchema = v.union([v.number(), v.picklist(["title", "table", "people", "preparation", "search"])]);

const placeSchema = v.object({
  volume: v.nullable(v.number()),
  page: pageSchema,
  /** The post at the top of the screen. Null for a reader who was keeping up with the table. */
  post: v.nullable(v.number()),
  tab: v.picklist(["scenes", "story", "cast"]),
  screens: v.array(v.picklist(["write", "decide"])),
  form: v.nullable(v.object({ ask: v.nullable(v.string()), isPicked: v.optional(v.boolean()) })),
  isAside: v.boolean(),
});

const kept = () => draft("phone.place", v.nullable(placeSchema), null);

export function keepPlace(reading: Reading, postInSight: number): void {
  const { volumePlace: volume, page, tab, form, isAside, phone } = reading;
  kept().onChange({
    volume,
    page: v.is(pageSchema, page) ? page : "title",
    post: reading.isAtLastPage && reading.isAtEnd ? null : postInSight,
    tab,
    screens: phone?.screens ?? [],
    form,
    isAside,
  });
}

/** Gives whether there was a place to return to. */
export function returnToPlace(reading: Reading): boolean {
  const place = kept().value;
  if (!place) return false;
  kept().clear();
  if (place.volume !== null) reading.showVolume(place.volume);
  reading.show(place.page, place.post ?? undefined);
  // If the table has turned the page meanwhile, the form that was open is gone.
  if (reading.phone && (reading.isAtLastPage || place.post !== null)) reading.phone.screens = place.screens;
  reading.tab = place.tab;
  reading.form = place.form;
  reading.isAside = place.isAside;
  return true;
}
