import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const CORS = { "access-control-allow-origin": "*", "access-control-allow-headers": "content-type" };

/** A loopback server that gives these replies in turn, and then succeeds. A null reply never comes. */
export async function mockService(replies: ({ status: number; body?: object } | null)[] = []) {
  const requests: { path: string; body: string }[] = [];
  const answer = async (request, response) => {
    if (request.method === "OPTIONS") return void response.writeHead(204, CORS).end();
    const { [requests.length]: reply = { status: 200 } } = replies;
    requests.push({ path: request.url!, body: await text(request) });
    if (reply) response.writeHead(reply.status, CORS).end(JSON.stringify(reply.body ?? {}));
  };
  const server = createServer((request, response) => void answer(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
