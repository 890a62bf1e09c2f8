import type { FoundrySide } from "../../../foundry/register.ts";
import { HeroesRoll } from "./roll.ts";

export default { id: "heroes", rolls: [HeroesRoll] } satisfies FoundrySide;
