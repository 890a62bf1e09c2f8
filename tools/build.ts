import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { buildTools } from "./build-tools.ts";
import { ROOT } from "./build/files.ts";
import { buildSystem } from "./build/system.ts";

await buildSystem(join(ROOT, "dist"));

rmSync(join(ROOT, "lib"), { recursive: true, force: true });
execSync("npx tsc -p src/rules", { cwd: ROOT, stdio: "inherit" });
await buildTools();
