import type { IncomingMessage, ServerResponse } from "node:http";
import sirv from "sirv";

export function send(response: ServerResponse, status: number, body: string, type = "text/plain"): void {
  response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" }).end(body);
}

export function sendFile(request: IncomingMessage, response: ServerResponse, root: string, steps: string[]): void {
  request.url = `/${steps.map(encodeURIComponent).join("/")}`;
  sirv(root, { dev: true, extensions: [] })(request, response);
}
