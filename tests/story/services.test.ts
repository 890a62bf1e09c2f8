import { describe, expect, onTestFinished, test } from "vitest";
import { safeAddress } from "../../src/story/services/address.ts";
import { sendToDiscord } from "../../src/story/services/discord.ts";
import { sendToNtfy } from "../../src/story/services/ntfy.ts";
import { sendToTelegram } from "../../src/story/services/telegram.ts";
import { mockService } from "./mock-service.ts";

const group = (api, onMoved = () => {}) => ({ api, token: "1:abc", chat: "-5", onMoved });

const SERVICES = {
  Discord: {
    limit: 2000,
    send: (url, text, patience) => sendToDiscord(`${url}/api/webhooks/1/abc`, text, patience),
    textOf: ({ body }) => JSON.parse(body).content,
    busy: (retry_after) => ({ retry_after }),
  },
  Telegram: {
    limit: 4096,
    send: (url, text, patience) => sendToTelegram(group(url), text, patience),
    textOf: ({ body }) => new URLSearchParams(body).get("text"),
    busy: (retry_after) => ({ ok: false, parameters: { retry_after } }),
  },
};

async function serve(...replies) {
  const service = await mockService(replies);
  onTestFinished(service.close);
  return service;
}

describe.each(Object.entries(SERVICES))("%s", (_name, { limit, send, textOf, busy }) => {
  test("gets a long post whole, in order and within its limit, with no mention alive", async () => {
    const { url, requests } = await serve();
    const post = Array.from({ length: 900 }, (_, word) => `*ёж${word}* 🦔 @everyone`).join(" ");
    expect(await send(url, post)).toBeNull();
    const pieces = requests.map(textOf);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(limit);
    expect(pieces.join(" ")).not.toContain("@everyone");
    expect(pieces.join("").replace(/[\\\u2060 ]/g, "")).toBe(post.replaceAll(" ", ""));
  });

  test("gets a web address whole", async () => {
    const { url, requests } = await serve();
    const address = "https://maps.example/old-mill/_a_?at=1#ford";
    await send(url, `See ${address} *now*`);
    expect(textOf(requests[0])).toContain(` ${address} `);
  });

  test("is tried again after the wait that it asks for, unless that is too long", async () => {
    const { url, requests } = await serve(
      { status: 429, body: busy(0.01) },
      { status: 200 },
      { status: 429, body: busy(3600) },
    );
    expect([await send(url, "a"), await send(url, "b")]).toEqual([null, "busy"]);
    expect(requests.map(textOf)).toEqual(["a", "a", "b"]);
  });

  test("a 404, a time-out and a refused connection are named, and nothing is sent twice", async () => {
    const { url, requests, close } = await serve({ status: 404 }, null);
    expect(await send(url, "a")).toBe("refused");
    expect(await send(url, "b", { timeoutMs: 1000, longestWaitMs: 0 })).toBe("timeout");
    close();
    expect(await send(url, "c")).toBe("unreachable");
    expect(requests).toHaveLength(2);
  });
});

test("Discord is told to ping nobody, and gets markup as text", async () => {
  const { url, requests } = await serve();
  await sendToDiscord(url, "# *a* <@1>");
  expect(JSON.parse(requests[0].body)).toMatchObject({
    content: "\\# \\*a\\* \\<@\u20601\\>",
    allowed_mentions: { parse: [] },
  });
});

test("Discord is called at version 10, and only its own codes mean a dead webhook or a forum", async () => {
  const { url, requests } = await serve(
    { status: 404, body: { code: 10015 } },
    { status: 400, body: { code: 220001 } },
  );
  const send = (path) => sendToDiscord(`${url}${path}/webhooks/1/abc`, "a");
  expect([await send("/api"), await send("/api/v6")]).toEqual(["gone", "forum"]);
  expect(requests.map(({ path }) => path)).toEqual(Array(2).fill("/api/v10/webhooks/1/abc?wait=true"));
});

test.each([401, 403])("an ntfy server that answers %i is a private one", async (status) => {
  const { url } = await serve({ status });
  expect(await sendToNtfy(url, { topic: "t", title: "", message: "" })).toBe("denied");
});

test("a Telegram group that has become a supergroup is followed", async () => {
  const { url, requests } = await serve({ status: 400, body: { parameters: { migrate_to_chat_id: -100 } } });
  const moves = [];
  expect(
    await sendToTelegram(
      group(url, (chat) => moves.push(chat)),
      "a",
    ),
  ).toBeNull();
  expect([moves, new URLSearchParams(requests[1].body).get("chat_id")]).toEqual([["-100"], "-100"]);
});

test("a busy ntfy is not tried again", async () => {
  const { url } = await serve({ status: 429 });
  expect(await sendToNtfy(url, { topic: "t", title: "", message: "" })).toBe("busy");
});

test.each([
  ["https://ntfy.example", true],
  ["http://127.0.0.1:8080", true],
  ["http://ntfy.example", false],
  ["https://ann:secret@ntfy.example", false],
  ["ntfy.example", false],
])("the address %s may be used: %s", (address, isSafe) => {
  expect(safeAddress(address) !== null).toBe(isSafe);
});
