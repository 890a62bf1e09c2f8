import { GAME_SETTING } from "../shared/games.ts";
import { isGM } from "../shared/documents.ts";
import type { WebSocket } from "ws";
import { messageOf } from "../shared/data.ts";
import { COLLECTIONS, matches } from "../shared/documents.ts";
import type { ClientMessage, PackContents, Request, ServerMessage } from "../shared/protocol.ts";
import type { Conditions } from "./conditions.ts";
import { Connection } from "./connection.ts";
import type { Database } from "./database.ts";

interface Services {
  database: Database;
  conditions: Conditions;
  pack(name: string): Promise<PackContents>;
}

/** Answers each tab's requests and tells every tab of every change: nothing stored is secret. */
export class Hub {
  private readonly connections = new Set<Connection>();
  private readonly queries = new Map<number, { target: Connection; settle(result: unknown, error?: string): void }>();
  private nextQuery = 0;

  constructor(private readonly services: Services) {}

  accept(socket: WebSocket, userId: string): void {
    const connection = new Connection(socket, userId, this.services.conditions);
    this.connections.add(connection);
    this.setOnline(connection, true);
    connection.send({ kind: "welcome", world: this.services.database.world, active: this.activeUsers() });
    socket.on("error", () => socket.terminate());
    socket.on("message", (bytes: Buffer) =>
      connection.inbound(() => {
        try {
          this.receive(connection, JSON.parse(bytes.toString()) as ClientMessage);
        } catch {
          socket.close(1007, "Unreadable message");
        }
      }),
    );
    socket.on("close", () =>
      connection.inbound(() => {
        this.setOnline(connection, false);
        this.connections.delete(connection);
      }),
    );
  }

  private activeUsers(): string[] {
    return [...this.connections].filter(({ online }) => online).map(({ userId }) => userId);
  }

  private setOnline(connection: Connection, online: boolean): void {
    const { userId } = connection;
    const wasActive = this.activeUsers().includes(userId);
    connection.online = online;
    const active = this.activeUsers().includes(userId);
    if (active !== wasActive) this.broadcast({ kind: "activity", userId, active }, connection);
    if (online) return;
    for (const query of this.queries.values()) {
      if (query.target === connection) query.settle(undefined, `User [${userId}] has disconnected`);
    }
  }

  private broadcast(message: ServerMessage, except?: Connection): void {
    for (const connection of this.connections) if (connection !== except) connection.send(message);
  }

  private receive(from: Connection, message: ClientMessage): void {
    if (message.kind === "presence") return this.setOnline(from, message.online);
    if (message.kind === "answer") return this.queries.get(message.id)?.settle(message.result, message.error);
    const reply = (result: unknown) => from.send({ kind: "reply", id: message.id, result });
    const refuse = (error: unknown) => from.send({ kind: "reply", id: message.id, error: messageOf(error) });
    try {
      // A write is answered at once, so that its reply keeps its place among the broadcasts.
      const result = this.serve(from, message.request);
      if (result instanceof Promise) result.then(reply, refuse);
      else reply(result);
    } catch (error) {
      refuse(error);
    }
  }

  private serve(from: Connection, request: Request): unknown {
    const { services } = this;
    const { userId } = from;
    const user = services.database.world.users.find(({ _id }) => _id === userId);
    if (!user) throw new Error(`User [${userId}] does not exist`);
    switch (request.kind) {
      case "modify": {
        const operation = services.database.modify(user, request.operation);
        this.broadcast({ kind: "modified", operation, userId }, from);
        return operation;
      }
      case "setting":
        services.database.set(user, request.key, request.value);
        return this.broadcast({ ...request, userId });
      case "showGame": {
        const change = { key: GAME_SETTING, value: request.game };
        services.database.set(services.database.world.users.find(isGM) ?? user, change.key, change.value);
        return this.broadcast({ kind: "setting", ...change, userId });
      }
      case "get":
        return services.database.world[COLLECTIONS[request.type]].filter((source) => matches(source, request.query));
      case "pack":
        return services.pack(request.name);
      case "query":
        return this.query(from, request);
    }
  }

  private query(from: Connection, { userId, name, data }: Request & { kind: "query" }): Promise<unknown> {
    if (this.services.conditions.breakages.has("queriesFail")) throw new Error("Queries are switched off");
    const tabs = [...this.connections].filter((tab) => tab.online && tab.userId === userId);
    const [target] = tabs;
    if (!target) throw new Error(`User [${userId}] is not active`);
    const id = this.nextQuery++;
    return new Promise((resolve, reject) => {
      const settle = (result: unknown, error?: string) => {
        this.queries.delete(id);
        if (error === undefined) resolve(result);
        else reject(new Error(error));
      };
      this.queries.set(id, { target, settle });
      // Which of a user's tabs answers is unconfirmed, so all of them run the handler.
      for (const tab of tabs) tab.send({ kind: "query", id, name, data, userId: from.userId });
    });
  }
}
