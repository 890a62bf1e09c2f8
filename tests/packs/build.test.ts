import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { compile } from "../../tools/packs/compile.ts";
import { packDocument } from "../../tools/packs/documents.ts";
import { buildPacks, readPacks } from "../../tools/packs/index.ts";
import { gameItems } from "../../tools/packs/items.ts";
import { readStrictly } from "../../tools/packs/settings.ts";

const dist = mkdtempSync(join(tmpdir(), "grani-packs-test-"));
const packs = readPacks();
const isFolder = (document) => document._key.startsWith("!folders!");
const withChildren = (document) => [document, ...(document.pages ?? document.results ?? document.items ?? [])];

async function extract(name) {
  const target = join(dist, "extracted", name);
  await extractPack(join(dist, "packs", name), target);
  return readdirSync(target).map((file) => JSON.parse(readFileSync(join(target, file), "utf8")));
}

let manifest;
beforeAll(async () => {
  manifest = await buildPacks(dist);
});
afterAll(() => rmSync(dist, { recursive: true, force: true }));

describe("the compiled packs", () => {
  const COUNTS = { rules: 4, settings: 3, adventures: 3, factions: 15, tables: 36, items: 232 };

  it.each(packs)("$name comes back from the database whole", async ({ name, documents }) => {
    const extracted = await extract(name);
    expect(extracted.filter((document) => !isFolder(document))).toHaveLength(COUNTS[name.split("-")[0]]);
    expect(extracted).toHaveLength(documents.length);
    for (const document of documents) expect(extracted.find(({ _id }) => _id === document._id)).toMatchObject(document);
  });

  it("are all in the manifest, open to players but for the adventures, and in the folder of their language", () => {
    expect(manifest.packs.map(({ path }) => path).sort()).toEqual(
      readdirSync(join(dist, "packs"))
        .map((name) => `packs/${name}`)
        .sort(),
    );
    for (const pack of manifest.packs)
      expect(pack.ownership.PLAYER).toBe(pack.name.startsWith("adventures") ? "NONE" : "OBSERVER");
    expect(manifest.packFolders.map((folder) => folder.packs)).toEqual(
      ["en", "ru"].map((language) => Object.keys(COUNTS).map((kind) => `${kind}-${language}`)),
    );
  });

  it("stamp every document, embedded or not, with the oldest Foundry that the system accepts", () => {
    const { minimum } = JSON.parse(readFileSync("system.json", "utf8")).compatibility;
    const all = packs.flatMap(({ documents }) => documents.flatMap(withChildren));
    expect(new Set(all.map(({ _stats }) => _stats.coreVersion))).toEqual(new Set([minimum]));
  });

  it("use ids of Foundry's form that no two documents share", () => {
    const ids = packs.flatMap(({ documents }) => documents.flatMap(withChildren)).map(({ _id }) => _id);
    expect(ids.filter((id) => !/^[A-Za-z0-9]{16}$/.test(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it("file documents only in folders of the same pack and type", () => {
    for (const { type, documents } of packs) {
      const folders = documents.filter(isFolder);
      for (const folder of folders) expect(folder.type).toBe(type);
      for (const { folder } of documents) if (folder) expect(folders.map(({ _id }) => _id)).toContain(folder);
    }
  });

  it("give every table a formula with one result for each face", () => {
    const tables = packs.flatMap(({ documents }) => documents).filter(({ results }) => results);
    expect(tables).toHaveLength(2 * COUNTS.tables);
    for (const { formula, results } of tables) {
      expect(formula).toBe(`1d${results.length}`);
      expect(results.map(({ range }) => range)).toEqual(results.map((_, index) => [index + 1, index + 1]));
    }
  });

  // Worlds link to these ids. A new line in the record is fine; a changed id breaks somebody's link.
  it("keep the ids that they were released with", async () => {
    const lines = packs.flatMap(({ name: pack, documents }) =>
      documents.filter((document) => !isFolder(document)).map(({ _id, name }) => `${pack} ${_id} ${name}\n`),
    );
    await expect(lines.join("")).toMatchFileSnapshot("ids.txt");
  });
});

describe("a source", () => {
  const source = (name) => `
    name: { en: Game, ru: Игра }
    sort: 1
    groups:
      states:
        name: { en: States, ru: Состояния }
        type: state
        img: icons/svg/aura.svg
        system: { game: { tier: 0, bond: false } }
        items:
          calm: { name: ${name}, system: { game: { bond: true } }, description: { en: "a<b", ru: "а<б" } }`;

  it("keeps its id when reworded, and its markup as text", () => {
    const [before, after] = ["{ en: Clam, ru: Тих }", "{ en: Calm, ru: Тих }"].map((name) =>
      gameItems("game", source(name), "en").at(-1),
    );
    expect(after).toMatchObject({ _id: before._id, name: "Calm", system: { description: "<p>a&lt;b</p>" } });
  });

  it("merges an item's fields over its group's", () => {
    const item = gameItems("game", source("{ en: Calm, ru: Тих }"), "ru").at(-1);
    expect(item.system.game).toEqual({ tier: 0, bond: true });
  });

  it("is refused when a translation is missing", () => {
    expect(() => gameItems("game", source("{ en: Calm }"), "en")).toThrow(/game\.yaml[^]*calm\.name\.ru/);
  });

  it("is refused, by line, when the setting reader warns", () => {
    expect(() => readStrictly("gap.md", "# Gap\n\n## Names\n1. Ann\n3. Bo\n")).toThrow(/gap\.md:5/);
  });

  it("is refused when two documents share an id", async () => {
    const twin = packDocument("Item", { _id: "aaaaaaaaaaaaaaaa", name: "Twin" });
    await expect(compile([twin, twin], join(dist, "twins"))).rejects.toThrow(/already packed/);
  });
});
