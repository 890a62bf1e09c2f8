import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { mockService } from "../story/mock-service.ts";
import { openPanel, panelOf } from "./support/controls.ts";
import { control, prepareWorld, sitDown } from "./support/edges-scene.ts";
import { direct } from "./support/edges-table.ts";
import { expect, test, toasts } from "./support/fixtures.ts";
import { composerOf, playAnyMove, write } from "./support/story.ts";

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
      topics[name] = (await page.locator("#grani-alerts a").getAttribute("href")).split("/").at(-1);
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

test("the GM names a server; a nudge reaches a renewed link; a post reaches Telegram", async ({ table }) => {
  const [ntfy, telegram] = [await mockService(), await mockService([{ status: 200, body: { ok: true } }])];
  try {
    const [agata, boris] = await prepareWorld(table);
    const host = await table.join("Host");
    await control(await openPanel(host), "alerts").click();
    await control(host, "alert-server").fill("ntfy");
    await control(host, "alert-public").click();
    await expect.poll(() => table.notifications(host)).toEqual([expect.stringContaining("must begin with https://")]);
    await expect(control(host, "alert-server")).toHaveValue("");
    await expect(control(host, "alert-on")).toHaveCount(0);
    await control(host, "alert-server").fill(ntfy.url);
    await control(host, "alert-server").blur();
    const [ann, bob] = [await sitDown(table, "Ann", agata), await sitDown(table, "Bob", boris)];
    await control(panelOf(bob), "alerts").click();
    await expect(control(bob, "alert-server")).toBeHidden();
    await control(bob, "alert-on").click();
    const link = bob.locator("#grani-alerts a");
    const first = await link.getAttribute("href");
    await control(bob, "alert-renew").click();
    await expect(link).not.toHaveAttribute("href", first);
    const topic = (await link.getAttribute("href")).split("/").at(-1);

    await control(panelOf(ann), "alerts").click();
    await control(ann, "mirror").locator("summary").click();
    for (const [field, value] of Object.entries({ Server: telegram.url, Token: "1:secret", Chat: "-5" })) {
      await control(ann, `mirror-telegram${field}`).fill(value);
      await control(ann, `mirror-telegram${field}`).blur();
    }
    await ann.locator("#grani-alerts [data-action=close]").click();
    await direct(ann);
    await write(ann, "Agata waits.");
    await expect
      .poll(() => telegram.requests.map(({ body }) => body))
      .toEqual([expect.stringContaining("Agata+waits")]);
    await expect.poll(() => ntfy.requests).toHaveLength(1);

    await ann.clock.setFixedTime(Date.now() + 2 * 60 * 60 * 1000);
    await table.reload(ann);
    await control(await openPanel(ann), "nudge-").click();
    await expect.poll(() => ntfy.requests).toHaveLength(2);
    expect(JSON.parse(ntfy.requests[1].body)).toMatchObject({ topic, message: "The table is waiting for your move." });
    await control(bob, "alert-off").click();
    await expect(control(bob, "alert-on")).toBeVisible();
    expect(JSON.stringify(table.world)).not.toMatch(new RegExp(`1:secret|${topic}`));
  } finally {
    ntfy.close();
    telegram.close();
  }
});

test("a post is copied to Discord once, and a failure is told to its sender and holds up nothing", async ({
  table,
}) => {
  table.expectError(/404/);
  const discord = await mockService([{ status: 200 }, { status: 404 }]);
  try {
    const [agata, boris] = await prepareWorld(table);
    const [ann, bob] = [await sitDown(table, "Ann", agata), await sitDown(table, "Bob", boris)];
    await control(panelOf(ann), "alerts").click();
    await control(ann, "mirror").locator("summary").click();
    await control(ann, "mirror-discord").fill(`${discord.url}/api/webhooks/1/secret`);
    await control(ann, "mirror-discord").blur();
    await ann.locator("#grani-alerts [data-action=close]").click();
    await direct(ann, { stage: "Fog, @everyone." });
    await expect.poll(() => discord.requests).toHaveLength(1);
    await write(ann, "Agata waits.");
    await expect(toasts(ann).last()).toContainText("Discord");
    await expect(control(composerOf(bob), "scene-go")).toBeVisible();
    expect(JSON.stringify(table.world)).not.toContain("webhooks");
  } finally {
    discord.close();
  }
});
