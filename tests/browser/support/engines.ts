import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { findProgram } from "./chromium.ts";

/** Debian's Firefox and WebKit, which Playwright cannot drive. */

export interface Engine {
  evaluate: (expression: string) => Promise<unknown>;
  click: (selector: string) => Promise<unknown>;
  type: (selector: string, text: string) => Promise<unknown>;
  close: () => Promise<unknown>;
}

const [WIDTH, HEIGHT] = [390, 844];

export async function openFirefox(url: string): Promise<Engine> {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr"),
    defaultViewport: { width: WIDTH, height: HEIGHT },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  await page.goto(url);
  return {
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function openWebKit(url: string): Promise<Engine> {
  const port = await freePort();
  const command = ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`];
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-Number(driver.pid));
  const send = async (path: string, body?: object) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("status")).toPass({ timeout: 60_000 });
    const { sessionId } = await send("session", { capabilities: {} });
    const ask = (path: string, body: object) => send(`session/${sessionId}/${path}`, body);
    const find = async (value: string) =>
      Object.values<string>(await ask("element", { using: "css selector", value }))[0];
    await ask("window/rect", { width: WIDTH, height: HEIGHT });
    await ask("url", { url });
    return {
      evaluate: (expression) => ask("execute/sync", { script: `return ${expression}`, args: [] }),
      click: async (selector) => ask(`element/${await find(selector)}/click`, {}),
      type: async (selector, text) => ask(`element/${await find(selector)}/value`, { text }),
      close: async () => stop(),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
