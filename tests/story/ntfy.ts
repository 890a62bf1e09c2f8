import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

/** CI installs it, so there its absence is a failure. */
export const isNtfyMissing = !process.env.CI && spawnSync("ntfy", ["--help"]).error !== undefined;

/** A real ntfy on a loopback port. */
export async function startNtfy() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = `127.0.0.1:${probe.address().port}`;
  await once(probe.close(), "close");
  const server = spawn("ntfy", ["serve", "--listen-http", address], { stdio: "ignore" });
  const url = `http://${address}`;
  while (!(await fetch(`${url}/v1/health`).catch(() => null))) await pause(50);
  const read = async (topic) =>
    (await (await fetch(`${url}/${topic}/json?poll=1`)).text())
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line).message);
  return { url, read, stop: () => server.kill() };
}
