import type { FoundrySide } from "../../../foundry/register.ts";
import { AfterPieRoll } from "./roll.ts";

export default { id: "afterPie", rolls: [AfterPieRoll] } satisfies FoundrySide;
