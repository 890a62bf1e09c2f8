import { appendFileSync, copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Database } from "../../tools/preview/server/database.ts";
import { emptyWorld, readWorld, recordChange, writeWorld } from "../../tools/preview/server/world.ts";

function played() {
  const folder = mkdtempSync(join(tmpdir(), "grani-world-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "world.json");
  const world = emptyWorld();
  writeWorld(file, world);
  const conditions = { generation: 14, latency: 0, diceSoNice: false, breakages: new Set<never>() } as const;
  const database = new Database(world, { id: "probe", title: "" }, conditions, (change) => recordChange(file, change));
  const write = (action: "create" | "update" | "delete", entry: object) =>
    database.modify(world.users[0], { action, type: "ChatMessage", entries: [{ ...entry }], options: {} }).entries[0];
  const [kept, doomed] = [write("create", { content: "a" }), write("create", { content: "b" })];
  write("update", { _id: kept._id, content: "mended" });
  write("update", { _id: doomed._id, content: "c" });
  write("delete", { _id: doomed._id });
  database.set(world.users[0], "probe.option", 3);
  return { file, world };
}

test("a server that is killed before it saves has lost no confirmed write", () => {
  const { file, world } = played();
  appendFileSync(`${file}.changes`, '{"key":"probe.cut","val');
  expect(readWorld(file)).toEqual(world);
  expect(world.messages).toMatchObject([{ content: "mended" }]);
});

test("a server that is killed while it saves counts each write once", () => {
  const { file, world } = played();
  copyFileSync(`${file}.changes`, `${file}.kept`);
  writeWorld(file, world);
  copyFileSync(`${file}.kept`, `${file}.changes`);
  expect(readWorld(file)).toEqual(world);
});
