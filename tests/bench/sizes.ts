import { direct } from "../browser/support/edges-table.ts";
import { messageSizes, startUpSizes } from "../browser/support/sizes.ts";
import { Table } from "../browser/support/table.ts";
import type { Figure } from "./figures.ts";

export async function benchSizes(browser, seated, played): Promise<Figure[]> {
  const table = new Table(browser, { world: structuredClone(seated) });
  await table.open();
  const ann = await table.join("Ann");
  const atStart = await startUpSizes(ann);
  await direct(ann);
  await ann.locator("[data-control=scene-go]").waitFor();
  const atFirstMove = await startUpSizes(ann, /./);
  await table.close();
  const size = (name: string, bytes: number, most: number) => ({
    name,
    value: bytes / 1000,
    unit: "KB",
    target: `under ${most}`,
  });
  return [
    size("Start-up JavaScript, gzipped", atStart.script, 80),
    size("All JavaScript up to a first move, gzipped", atFirstMove.script, 110),
    size("CSS", atStart.style, 50),
    size("Largest message beyond its narration", Math.max(...messageSizes(played)), 2),
  ];
}
