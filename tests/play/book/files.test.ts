import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe } from "vitest";
import { expect, test } from "../../world/table.ts";
import { beginEditing, bytesOf, ferry, JPEG, wordsIn } from "../support/book.ts";
import { frame } from "../support/edges.ts";

const EPUBCHECK = "/usr/share/java/epubcheck.jar";
/** Java would spend most of so short a run optimising. */
const SHORT_RUN = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

const AWKWARD = [
  "<script>alert(1)</script> &amp; &nbsp; ]]> \u0001\u000B\uFFFF [[1d6]]",
  "![The <toll> box](maps/box.webp)",
  "![Gone](maps/gone.png)",
  "![Elsewhere](https://pictures.example/a.png)",
  "[a link](https://example.com/я|b?q={1}%zz#a#b) https://пример.рф/путь https://a_b.example/ http://[::1",
  "> A quote\n\n* one\n* two\n\n1. first\n2. second",
  "||hidden|| [u]under[/u] ~~struck~~ שלום\n\n[spoiler=Later]\nMore.\n\n![](maps/box.webp)\n[/spoiler]",
].join("\n\n");

async function awkwardTable(table, lang) {
  table.pictures.set("maps/box.webp", JPEG);
  const tabs = await ferry(table, { lang });
  await frame(tabs[1], { title: '<b>"A" & B</b>', stage: AWKWARD });
  await table.run(tabs[0].world.actors.update(tabs[0].actor("Agatha"), { img: "maps/box.webp" }));
  return tabs;
}

test("players' text stays text, the world's pictures and the font are inside, and the dialog names what is not", async ({
  table,
}) => {
  const [ann] = await awkwardTable(table);
  await ann.scenes.press("book");
  for (const format of ["html", "epub"]) {
    await ann.dialog.press(`format-${format}`);
    await ann.dialog.press("save");
    expect(ann.dialog.text).toContain("left only their captions: Gone and Elsewhere");
    expect(await wordsIn(ann.downloads.at(-1).data)).toMatch(
      /<script>alert\(1\)<\/script>.*The <toll> box Gone Elsewhere/,
    );
  }
  const [html, epub] = [await ann.downloads[0].data.text(), unzipSync(await bytesOf(ann.downloads[1].data))];
  expect(html).not.toMatch(/<script|<b>|src="(?!data:)|url\("(?!data:)/);
  // It is shown three times.
  expect(html.split(JPEG.toString("base64"))).toHaveLength(3);
  expect(html).toMatch(/data:font\/woff2.*SIL OPEN FONT LICENSE/s);
  expect(Object.keys(epub)[0]).toBe("mimetype");
  expect(Buffer.from(epub["book/pictures/0.jpg"])).toEqual(JPEG);
  expect(Object.keys(epub).filter((file) => file.endsWith(".woff2"))).toHaveLength(6);
  expect(strFromU8(epub["book/fonts/LICENSE.txt"])).toContain("SIL OPEN FONT LICENSE");
});

describe.skipIf(!process.env.CI && !existsSync(EPUBCHECK))("with Debian's epubcheck installed", () => {
  for (const lang of ["en", "ru"]) {
    for (const style of ["prose", "play"]) {
      test(`an EPUB in ${lang}, as ${style}, has no error or warning`, async ({ table, onTestFinished }) => {
        const [ann] = await awkwardTable(table, lang);
        await beginEditing(ann);
        await ann.story.fill("edges-1-dedication", "Реке & <всем>");
        const folder = mkdtempSync(join(tmpdir(), "grani-epub-"));
        onTestFinished(() => rmSync(folder, { recursive: true }));
        const file = join(folder, "book.epub");
        writeFileSync(file, await bytesOf(await ann.api.book({ format: "epub", style })));
        const { status, stderr } = spawnSync("java", [...SHORT_RUN, "-jar", EPUBCHECK, "--failonwarnings", file], {
          encoding: "utf8",
        });
        expect(status, stderr).toBe(0);
      });
    }
  }
});
