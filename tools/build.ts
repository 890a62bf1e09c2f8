import { join } from "node:path";
import { ROOT } from "./build/files.ts";
import { buildSystem } from "./build/system.ts";

await buildSystem(join(ROOT, "dist"));
