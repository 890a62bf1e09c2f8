import type { FoundrySide } from "../../../foundry/register.ts";
import { PoolRoll } from "./roll.ts";

export default { id: "pool", rolls: [PoolRoll] } satisfies FoundrySide;
