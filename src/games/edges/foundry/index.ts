import type { FoundrySide } from "../../../foundry/register.ts";
import { EdgesRoll } from "./roll.ts";

export default {
  id: "edges",
  rolls: [EdgesRoll],
  start: async () => (await import("./sidebar.ts")).watchSidebar(),
} satisfies FoundrySide;
