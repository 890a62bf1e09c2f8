import { readdir, readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

export function send(response: ServerResponse, status: number, body: string | Buffer, type = "text/plain"): void {
  const charset = type.startsWith("text/") ? "; charset=utf-8" : "";
  response.writeHead(status, { "content-type": type + charset, "cache-control": "no-cache" }).end(body);
}

/** Follows directory listings step by step, so letter case counts on every platform and `..` leads nowhere. */
export async function sendFile(response: ServerResponse, root: string, steps: string[]): Promise<void> {
  try {
    let path = root;
    for (const step of steps) {
      if (!(await readdir(path)).includes(step)) return send(response, 404, "Not found");
      path = join(path, step);
    }
    send(response, 200, await readFile(path), TYPES[extname(path)]);
  } catch {
    send(response, 404, "Not found");
  }
}
