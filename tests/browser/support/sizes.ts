import { logPages } from "./stored-logs.ts";

/** The bytes that each message stores, less those of the narration in it. */
export function messageSizes(world): number[] {
  return world.messages.map((message) => {
    const { log, step } = JSON.parse(message.flags.grani?.card.data ?? "{}");
    const entry = logPages({ world }).find((page) => page.flags.grani.log === log)?.flags.grani.entries[step];
    const narration = (entry && JSON.parse(entry).text) ?? "";
    return Buffer.byteLength(JSON.stringify(message)) - Buffer.byteLength(narration);
  });
}
