import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { paths } from "./paths.ts";
import { archive } from "./release/archive.ts";

const releasesUrl = process.env.GRANI_RELEASES_URL;
const { id, zip, manifest } = archive(paths.system, releasesUrl);
mkdirSync(paths.release, { recursive: true });
writeFileSync(join(paths.release, `${id}.zip`), zip);
writeFileSync(join(paths.release, "system.json"), manifest);

console.log(`Wrote release/${id}.zip (${Math.round(zip.length / 1024)} KB) and release/system.json.`);
if (!releasesUrl) {
  console.log(
    "The manifest has no download address, so this release installs only from its zip. To add one, set " +
      "GRANI_RELEASES_URL to where releases are published, such as https://github.com/OWNER/REPOSITORY/releases.",
  );
}
