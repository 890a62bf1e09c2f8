import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, ROOT } from "./build/files.ts";
import { stringFaults } from "./build/string-faults.ts";
import { readStrings } from "./build/strings.ts";

const source = filesIn("src", ".ts").map((file) => readFileSync(join(ROOT, "src", file), "utf8"));
const faults = stringFaults({ en: readStrings("en"), ru: readStrings("ru") }, source.join("\n"));

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
