import { mockService } from "../story/mock-service.ts";
import { isNtfyMissing, startNtfy } from "../story/ntfy.ts";
import { hostGame, panelOf } from "./support/controls.ts";
import { control } from "./support/edges-scene.ts";
import { expect, test } from "./support/fixtures.ts";

test("a browser's alert reaches a real ntfy", async ({ table }) => {
  test.skip(isNtfyMissing, "ntfy is not installed");
  const ntfy = await startNtfy();
  try {
    const host = await hostGame(table, "heroes");
    await host.evaluate((url) => game.system.api.alerts.setServer(url), ntfy.url);
    await control(panelOf(host), "alerts").click();
    await control(host, "alert-on").click();
    const topic = await control(host, "alert-topic").inputValue();
    await control(host, "alert-test").click();
    await expect.poll(() => ntfy.read(topic)).toHaveLength(1);
  } finally {
    ntfy.stop();
  }
});

test("a browser may post to Discord, and a server's address that is refused stops the button pressed next", async ({
  table,
}) => {
  const discord = await mockService();
  try {
    const host = await hostGame(table, "heroes");
    await control(panelOf(host), "alerts").click();
    await control(host, "alert-server").fill("ntfy");
    await control(host, "alert-public").click();
    await expect.poll(() => table.notifications(host)).toEqual([expect.stringContaining("must begin with https://")]);
    await expect(control(host, "alert-server")).toHaveValue("");
    await expect(control(host, "alert-on")).toHaveCount(0);
    await control(host, "mirror").locator("summary").click();
    await control(host, "mirror-discord").fill(`${discord.url}/api/webhooks/1/secret`);
    await control(host, "mirror-discord").blur();
    await control(host, "mirror-test").click();
    await expect.poll(() => discord.requests).toHaveLength(1);
  } finally {
    discord.close();
  }
});
