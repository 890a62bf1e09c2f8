import * as v from "valibot";
import { myId, userFlag } from "../../play/people.ts";
import { notesIn } from "../table-notes.ts";
import type { Scene, Volume } from "../model.ts";
import { itemsIn } from "../sequence.ts";

/** How far this user has read. It is kept on the user, so it is the same on each of their devices. */

/** Older scenes count as read, which keeps the marks small. */
export const SCENES_WATCHED = 30;
export const MOST_COUNTED = 99;

const count = v.pipe(v.number(), v.integer());
const marksSchema = v.object({
  volume: v.string(),
  /** Scenes before this place count as read. */
  from: count,
  /** By scene, how many of its posts and of its asides, and the id of the last of those posts. */
  read: v.record(v.string(), v.tuple([count, count, v.nullish(v.string())])),
});

type Marks = v.InferOutput<typeof marksSchema>;

const stored = userFlag<Marks | null>("read", marksSchema, null);

export interface Unread {
  /** The place of the first unread post, or the number of posts if there is none. */
  first: number;
  count: number;
}

/** If the last post that was read has been taken back, whatever now stands in its place is unread. */
function postsRead(scene: Scene, [posts, , last]: Marks["read"][string] = [0, 0, undefined]): number {
  if (!last || scene.status !== "open") return posts;
  const all = scene.posts();
  return all.at(posts - 1)?.id === last ? posts : Math.min(posts - 1, all.length);
}

const idAt = (scene: Scene, count: number) => (count > 0 ? scene.posts().at(count - 1)?.id : undefined);

/** Whoever answers has read what came before. */
function unreadFrom(scene: Scene, mark: number): Unread {
  const posts = scene.posts();
  const unread = { first: posts.length, count: 0 };
  for (let place = posts.length - 1; place >= mark; place--) {
    if (unread.count > MOST_COUNTED) return { ...unread, first: mark };
    const post = posts.at(place);
    if (post?.kind === "speech" && post.by === myId()) break;
    if (!post || post.kind === "bookkeeping" || post.by === myId()) continue;
    unread.first = place;
    unread.count++;
  }
  return unread;
}

/** For one with no marks yet: the last scene that they wrote in, or else the newest. */
function whereLeftOff({ scenes }: Volume): number {
  const newest = scenes.length - 1;
  for (let place = newest; place >= Math.max(0, scenes.length - SCENES_WATCHED); place--) {
    const posts = scenes.at(place)?.posts() ?? [];
    for (let at = posts.length - 1; at >= Math.max(0, posts.length - MOST_COUNTED); at--) {
      if (posts.at(at)?.by === myId()) return place;
    }
  }
  return Math.max(0, newest);
}

export class ReadMarks {
  private marks: Marks | null = null;
  private isSaved = true;
  private readonly known = new Map<string, { stamp: string; unread: Unread }>();

  unread(volume: Volume, place: number): Unread {
    const scene = volume.scenes.at(place);
    const { read } = this.of(volume);
    if (!scene || place < this.firstWatched(volume)) return { first: Infinity, count: 0 };
    const [posts, asides] = [postsRead(scene, read[scene.id]), read[scene.id]?.[1] ?? 0];
    const { length } = scene.posts();
    const stamp = `${posts} ${length} ${posts < length ? idAt(scene, length) : ""}`;
    const old = this.known.get(scene.id);
    const unread = old?.stamp === stamp ? old.unread : unreadFrom(scene, posts);
    this.known.set(scene.id, { stamp, unread });
    const newAsides = notesIn(scene.id)
      .slice(asides)
      .filter(({ by }) => by !== myId());
    return { first: unread.first, count: unread.count + newAsides.length };
  }

  /** The place of the oldest scene with something unread. */
  firstUnread(volume: Volume): number | null {
    for (let place = this.firstWatched(volume); place < volume.scenes.length; place++) {
      if (this.unread(volume, place).count > 0) return place;
    }
    return null;
  }

  /** Gives whether that moved the mark. */
  markRead(volume: Volume, scene: Scene, posts: number): boolean {
    const marks = this.of(volume);
    const [oldPosts, oldAsides] = [postsRead(scene, marks.read[scene.id]), marks.read[scene.id]?.[1] ?? 0];
    const asides = posts >= scene.posts().length ? notesIn(scene.id).length : oldAsides;
    if (posts <= oldPosts && asides <= oldAsides) return false;
    const reached = Math.max(posts, oldPosts);
    marks.read[scene.id] = [reached, asides, idAt(scene, reached)];
    this.isSaved = false;
    return true;
  }

  async save(volume: Volume): Promise<void> {
    if (this.isSaved) return;
    this.isSaved = true;
    const { read } = this.of(volume);
    const from = this.firstWatched(volume);
    const watched = itemsIn(volume.scenes, from).flatMap(({ id }) => (read[id] ? [[id, read[id]] as const] : []));
    await stored.set({ volume: volume.id, from, read: Object.fromEntries(watched) });
  }

  private firstWatched(volume: Volume): number {
    return Math.max(this.of(volume).from, volume.scenes.length - SCENES_WATCHED);
  }

  /** With whatever was read on another device meanwhile. */
  private of(volume: Volume): Marks {
    const saved = stored.get();
    const isSame = saved?.volume === volume.id;
    if (this.marks?.volume !== volume.id) {
      this.marks = isSame ? saved : { volume: volume.id, from: whereLeftOff(volume), read: {} };
    }
    for (const [id, [posts, asides, last]] of isSame ? Object.entries(saved.read) : []) {
      const [ownPosts = 0, ownAsides = 0, ownLast] = this.marks.read[id] ?? [];
      this.marks.read[id] = [Math.max(posts, ownPosts), Math.max(asides, ownAsides), posts > ownPosts ? last : ownLast];
    }
    return this.marks;
  }
}
