#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "../paths.ts";
import { messageOf } from "../preview/shared/data.ts";

const USAGE = `Usage: grani <command>

  preview                      Play in a local stand-in for Foundry VTT
    --port N                     Port on this computer (default 30013; 0 for any free one)
    --data DIR                   Where the world is saved (default .preview)
    --no-open                    Do not open a browser
    --game ID                  The demo table to open: edges, pool, afterPie or heroes
    --empty                      Start a new world empty, without the demo table
    --lang en|ru                 Language of a new demo table (default: this computer's)
    --foundry 13|14              Which generation to imitate (default 14)
    --latency MS                 Delay every round trip
  install [FOUNDRY_DATA_DIR]   Copy the system into Foundry's data folder
    --force                    Replace a newer or damaged copy
  module check FILE [--json]   Show what a setting module would import`;

async function run([command, ...args]: string[]): Promise<number> {
  if (command === "--version") {
    console.log((JSON.parse(readFileSync(join(paths.root, "package.json"), "utf8")) as { version: string }).version);
    return 0;
  }
  if (!command || command === "help" || [command, ...args].some((word) => word === "--help" || word === "-h")) {
    console.log(USAGE);
    return 0;
  }
  if (command === "preview") return (await import("./preview.ts")).preview(args);
  if (command === "install") return (await import("./install.ts")).install(args);
  if (command === "module" && args[0] === "check")
    return (await import("./module-check.ts")).moduleCheck(args.slice(1));
  console.error(`Unknown command: ${[command, ...args].join(" ")}\n\n${USAGE}`);
  return 2;
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
