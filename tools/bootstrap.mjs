// Installs the dependencies if they are missing or differ from the lock file. Plain JavaScript: nothing else can run yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);

function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

const { dependencies, devDependencies } = readJson("package.json");
const { packages } = readJson("package-lock.json");
const isInstalled = (name) =>
  readJson(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`]?.version;

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log("Installing dependencies…");
  // No dependency needs its install script, and our own would build twice.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: "inherit" }).status ?? 1;
}
