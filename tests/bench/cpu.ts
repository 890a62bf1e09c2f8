import type { Page } from "@playwright/test";

const QUIET_MS = 500;

/** Milliseconds that the page's main thread spends during `work`, and in the quiet after it. */
export async function cpuOf(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
  const before = await spent();
  await work();
  await page.waitForTimeout(QUIET_MS);
  const after = await spent();
  await session.detach();
  return 1000 * (after - before);
}
