import { messageOf, type Data } from "../../shared/data.ts";
import { isGM, PERMISSIONS, ROLES } from "../../shared/documents.ts";
import { ForcedDeletion } from "../data/changes.ts";
import { Hooks } from "../hooks.ts";
import { boot, collectionOf, isV14 } from "../session.ts";
import { receive, request, transmit } from "../socket.ts";
import { WorldCollection } from "./collection.ts";
import { Document } from "./document.ts";

export const activeUsers = new Set<string>();
export const queries: Record<string, (data: unknown, context: Data) => unknown> = {};

export class User extends Document {
  static override documentName = "User" as const;
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;

  get active() {
    return activeUsers.has(this.id);
  }
  get isGM() {
    return isGM(this._source);
  }
  get isSelf() {
    return this.id === boot.userId;
  }
  get isActiveGM(): boolean {
    return (collectionOf<User>("User") as Users).activeGM === this;
  }
  get character() {
    return collectionOf("Actor").get(String(this._source.character)) ?? null;
  }

  hasRole(role: keyof typeof ROLES | number) {
    return this.role >= (typeof role === "number" ? role : ROLES[role]);
  }
  hasPermission(permission: string) {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw new Error(`The preview has no permission "${permission}".`);
    return this.hasRole(role);
  }
  can(action: string) {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  assignHotbarMacro(macro: Document | null, slot: number | string) {
    if (macro) return this.update({ hotbar: { [slot]: macro.id } });
    return this.update({ hotbar: isV14 ? { [slot]: new ForcedDeletion() } : { [`-=${slot}`]: null } });
  }

  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}) {
    if (!(name in queries)) throw new Error(`User query "${name}" is not registered`);
    const answer = request({ kind: "query", userId: this.id, name, data });
    if (timeout === undefined) return answer;
    const late = new Promise((_, reject) => setTimeout(() => reject(new Error("operation has timed out")), timeout));
    return Promise.race([answer, late]);
  }
}

export class Users extends WorldCollection<User> {
  get players() {
    return this.filter((user) => !user.isGM);
  }
  get activeGM() {
    const online = this.filter((user) => user.active && user.isGM);
    return online.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

receive("activity", ({ userId, active }) => {
  activeUsers[active ? "add" : "delete"](userId);
  const user = collectionOf("User").get(userId);
  if (user) Hooks.callAll("userConnected", user, active);
});

receive("query", ({ id, name, data, userId }) => {
  const answer = async () => {
    const handler = queries[name];
    if (!handler) throw new Error(`User query "${name}" is not registered`);
    return handler(data, isV14 ? { user: collectionOf("User").get(userId) } : {});
  };
  answer().then(
    (result) => transmit({ kind: "answer", id, result }),
    (error: unknown) => transmit({ kind: "answer", id, error: messageOf(error) }),
  );
});
