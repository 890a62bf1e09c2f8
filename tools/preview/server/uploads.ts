import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import type { World } from "../shared/protocol.ts";
import { send } from "./files.ts";
import { holds } from "./permissions.ts";

/** Pictures that users have uploaded. They are kept in memory, and so only until the preview stops. */
export class Uploads {
  private readonly folders = new Set<string>();
  private readonly files = new Map<string, { type: string; bytes: Buffer }>();

  constructor(private readonly world: World) {}

  /** Makes the folder `target`, or with a `name` puts the request's body in it. Answers with the new path. */
  async take(query: URLSearchParams, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const user = this.world.users.find(({ _id }) => _id === query.get("user"));
    const [target, name, type = ""] = [query.get("target") ?? "", query.get("name"), request.headers["content-type"]];
    if (request.method !== "POST" || !user || !holds(user, "FILES_UPLOAD")) return send(response, 403, "Not allowed");
    if (name === null) {
      if (this.folders.has(target)) return send(response, 409, `EEXIST: ${target}`);
      this.folders.add(target);
      return send(response, 200, target);
    }
    if (!this.folders.has(target)) return send(response, 409, `There is no folder ${target}`);
    if (!/^image\/\w+$/.test(type)) return send(response, 415, "The preview takes only pictures");
    this.files.set(`${target}/${name}`, { type, bytes: await buffer(request) });
    send(response, 200, `${target}/${name}`);
  }

  serve(path: string, response: ServerResponse): void {
    const file = this.files.get(path);
    if (file) response.writeHead(200, { "content-type": file.type }).end(file.bytes);
    else send(response, 404, "Not found");
  }
}
