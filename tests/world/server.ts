import { copy, merged } from "./data.ts";

const COLLECTIONS = ["users", "actors", "items", "folders", "pages", "records", "chronicle", "messages", "options"];
const ONLY_GM = new Set(["folders", "records", "options"]);
const OWNER = 3;

export const levelOf = (actor, user) =>
  user.isGM ? OWNER : (actor.ownership[user.id] ?? actor.ownership.default ?? 0);

/** Takes writes one at a time and tells every link of each. A write is `{ to, action, docs }`, and each doc has an `id`. */
export class Server {
  /** By collection, then by id. An item's id is its actor's and its own, and it names the actor as `parent`. */
  readonly stored = Object.fromEntries(COLLECTIONS.map((name) => [name, new Map()]));
  readonly links = new Set();

  isOnline(userId) {
    return [...this.links].some((link) => link.userId === userId);
  }

  connect(link) {
    this.links.add(link);
    this.broadcast({ presence: link.userId, online: true });
  }

  disconnect(link) {
    if (this.links.delete(link)) this.broadcast({ presence: link.userId, online: this.isOnline(link.userId) });
  }

  /** Gives the reason if it refuses. */
  write(write, by) {
    const { to, action, docs } = write;
    const refusal = docs.map((doc) => this.whyNot(write, doc, this.stored.users.get(by))).find(Boolean);
    if (refusal) return refusal;
    for (const doc of docs) {
      if (action === "delete") this.stored[to].delete(doc.id);
      else this.stored[to].set(doc.id, merged(action === "update" && this.stored[to].get(doc.id), copy(doc)));
    }
    if (to === "actors" && action === "delete") this.dropOrphans();
    this.broadcast({ write, by });
    return null;
  }

  private dropOrphans() {
    for (const [id, { parent }] of this.stored.items) if (!this.stored.actors.has(parent)) this.stored.items.delete(id);
  }

  private whyNot({ to, action }, doc, user) {
    const old = this.stored[to].get(doc.id);
    if (action !== "create" && !old) return `${to} "${doc.id}" does not exist!`;
    if (action === "create" && old && to === "items") return `${to} "${doc.id}" already exists!`;
    return user.isGM || this.mayPlayer({ to, action }, doc, old, user) ? null : `${user.name} may not ${action} ${to}`;
  }

  private mayPlayer({ to, action }, doc, old, user) {
    if (to === "users") return doc.id === user.id;
    if (to === "messages") return action === "create" || old.author === user.id;
    if (to === "actors") return action === "update" && !doc.ownership && levelOf(old, user) === OWNER;
    if (to === "items") return levelOf(this.stored.actors.get((old ?? doc).parent), user) === OWNER;
    return !ONLY_GM.has(to);
  }

  private broadcast(news) {
    for (const link of this.links) link.deliver(news);
  }
}
