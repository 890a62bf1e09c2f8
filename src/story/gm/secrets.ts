import * as v from "valibot";
import type { Adventure } from "../../rules/evening/adventure.ts";
import { deriveId } from "../../rules/log/index.ts";
import { flagsOf } from "../../world/casts.ts";
import { world } from "../../world/world.ts";
import type { Evening } from "./evening.ts";
import { adventuresFor, currentAdventure, editAdventure } from "./prep-store.ts";
import { figureId } from "./ready-characters.ts";
import { t } from "./strings.ts";

/** What only the GM knows of a person or a place: in the adventure that holds them, or else in one private record. */

const secretsSchema = v.fallback(v.record(v.string(), v.string()), {});
const records = () => world.privateRecords.all("secrets");

const personIn = (adventure: Adventure | undefined, id: string) =>
  adventure?.people.find((person) => figureId(adventure, person) === id);

const holderOf = (evening: Evening, id: string) =>
  [currentAdventure(evening), ...adventuresFor(evening)].find((adventure) => personIn(adventure, id));

/** Marks it as told. */
export const secretMark = (id: string): string => deriveId("secret", id);

export const secretOf = (evening: Evening, id: string): string =>
  personIn(holderOf(evening, id), id)?.secret ??
  records()
    .map((record) => v.parse(secretsSchema, flagsOf(record).secrets)[id])
    .find((secret) => secret !== undefined) ??
  "";

export function keepSecret(evening: Evening, id: string, secret: string): Promise<boolean> {
  const [holder, [record], flags] = [holderOf(evening, id), records(), { secrets: { [id]: secret } }];
  if (!holder)
    return record
      ? world.privateRecords.update(record.id, { flags })
      : world.privateRecords.create(t("evening.prep.secrets"), flags);
  return editAdventure(holder, (latest) => ({
    ...latest,
    people: latest.people.map((person) => (figureId(latest, person) === id ? { ...person, secret } : person)),
  }));
}
