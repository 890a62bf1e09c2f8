import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { paths } from "../../paths.ts";
import type { Manifest, PackContents, World } from "../shared/protocol.ts";
import type { Conditions } from "./conditions.ts";
import { Database } from "./database.ts";
import { send } from "./files.ts";
import { Hub } from "./hub.ts";
import { readPack } from "./packs.ts";
import { isLocal, PREFIX, route, urlOf } from "./routes.ts";
import type { Change } from "./stored.ts";
import { Uploads } from "./uploads.ts";
import { emptyWorld } from "./world.ts";

export interface PreviewOptions extends Partial<Conditions> {
  systemDir?: string;
  world?: World;
  /** Any free port when left out. */
  port?: number;
  /** Gets each write before it is stored or confirmed. */
  onChange?: (change: Change) => void;
}

export interface Preview {
  url: string;
  world: World;
  conditions: Conditions;
  close(): Promise<void>;
}

/** Shared by all servers of a process: tests start many, and a built pack does not change. */
const packs = new Map<string, Promise<PackContents>>();

function cachedPack(systemDir: string, manifest: Manifest, name: string): Promise<PackContents> {
  const info = manifest.packs?.find((pack) => pack.name === name);
  if (!info) throw new Error(`The manifest has no pack "${name}"`);
  const key = join(systemDir, name);
  const contents = packs.get(key) ?? readPack(systemDir, info);
  packs.set(key, contents);
  return contents;
}

export async function startPreview(options: PreviewOptions = {}): Promise<Preview> {
  const { systemDir = paths.system, world = emptyWorld(), port = 0 } = options;
  const { generation = 14, latency = 0, diceSoNice = false, breakages = new Set() } = options;
  const manifestFile = join(systemDir, "system.json");
  if (!existsSync(manifestFile)) throw new Error(`There is no built system in ${systemDir}. Run "npm run build".`);
  const manifest = JSON.parse(readFileSync(manifestFile, "utf8")) as Manifest;
  const conditions: Conditions = { generation, latency, diceSoNice, breakages };

  const uploads = new Uploads(world);
  const server = createServer((request, response) => {
    route({ systemDir, manifest, world, conditions, uploads }, request, response).catch(() =>
      send(response, 400, "Bad request"),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const hub = new Hub({
    database: new Database(world, manifest, conditions, options.onChange),
    conditions,
    pack: (name) => cachedPack(systemDir, manifest, name),
  });
  const verifyClient = ({ req }: { req: IncomingMessage }) => isLocal(req);
  const sockets = new WebSocketServer({ server, path: `${PREFIX}socket`, verifyClient });
  sockets.on("connection", (socket, request) => hub.accept(socket, urlOf(request).searchParams.get("user") ?? ""));

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}`,
    world,
    conditions,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
