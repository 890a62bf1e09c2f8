import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { mockService } from "../story/mock-service.ts";
import { hostGame, panelOf } from "./support/controls.ts";
import { control, prepareWorld, sitDown } from "./support/edges-scene.ts";
import { direct } from "./support/edges-table.ts";
import { expect, test } from "./support/fixtures.ts";
import { composerOf, playAnyMove } from "./support/story.ts";

const hasNtfy = !spawnSync("ntfy", ["--help"]).error;

async function startNtfy() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = `127.0.0.1:${probe.address().port}`;
  await once(probe.close(), "close");
  const server = spawn("ntfy", ["serve", "--listen-http", address], { stdio: "ignore" });
  const url = `http://${address}`;
  await expect(() => fetch(`${url}/v1/health`)).toPass();
  const read = async (topic) =>
    (await (await fetch(`${url}/${topic}/json?poll=1`)).text())
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line).message);
  return { url, read, stop: () => server.kill() };
}

test("two players who are never online together finish a scene, with one alert from a real ntfy for each turn", async ({
  table,
}) => {
  test.skip(!hasNtfy && !process.env.CI, "ntfy is not installed");
  const ntfy = await startNtfy();
  try {
    const actors = await prepareWorld(table);
    const host = await table.join("Host");
    await host.evaluate((url) => game.system.api.alerts.setServer(url), ntfy.url);
    await table.leave(host);
    const topics = {};
    for (const [seat, name] of ["Ann", "Bob"].entries()) {
      const page = await sitDown(table, name, actors[seat], { lang: name === "Bob" ? "ru" : "en" });
      await control(panelOf(page), "alerts").click();
      await control(page, "alert-on").click();
      topics[name] = await control(page, "alert-topic").inputValue();
      await control(page, "alert-test").click();
      await expect.poll(() => ntfy.read(topics[name])).toHaveLength(1);
      await table.leave(page);
    }

    const turns = { Ann: 1, Bob: 1 };
    for (let [name, next, isOver] = ["Ann", "Bob", false]; !isOver; [name, next] = [next, name]) {
      const page = await table.join(name);
      await table.secondTab(page);
      if (turns.Bob === 1) await direct(page);
      await expect(control(composerOf(page), "scene-go")).toBeVisible();
      while (await playAnyMove(table, page, name === "Ann"));
      await expect.poll(() => ntfy.read(topics[next])).toHaveLength(++turns[next]);
      isOver = await page.evaluate(() => game.system.api.logs("edges.scene").all()[0].closed);
      await table.leave(page);
    }
    expect(await ntfy.read(topics.Ann)).toHaveLength(turns.Ann);
    expect((await ntfy.read(topics.Bob)).join("")).not.toMatch(/[a-z]{5}/);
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
