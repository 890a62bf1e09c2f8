import type { Data } from "../../shared/data.ts";
import { boot, collectionOf, isV14 } from "../session.ts";
import { settings } from "../settings.ts";
import type { User } from "./user.ts";

export type Audience = "public" | "gm" | "blind" | "self";

/** The name of both the core setting and the option of a message's creation. */
export const MODE_KEY = isV14 ? "messageMode" : "rollMode";

export const MODES: Record<string, Audience> = isV14
  ? { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" }
  : { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

export const modeFor = (audience: Audience) => Object.keys(MODES).find((mode) => MODES[mode] === audience);

export const currentMode = () => String(settings.get("core", MODE_KEY));

export function applyMode(data: Data, given?: string): Data {
  const mode = given === undefined || (given === "roll" && !isV14) ? currentMode() : given;
  const audience = MODES[mode];
  if (!audience) throw new Error(`"${mode}" is not a ${MODE_KEY} of v${boot.generation}.`);
  const gms = collectionOf<User>("User").filter((user) => user.isGM);
  const whisper = { public: [], self: [boot.userId] }[audience as string] ?? gms.map(({ id }) => id);
  return Object.assign(data, { whisper, blind: audience === "blind" });
}
