import { split } from "../split.ts";

const TAG = /\[(\/?)(b|i|u|s|url|quote|spoiler|list)(=[^\]]*)?\]/g;
/** Room for the tags that a cut closes and opens again. */
const SPARE = 400;

/** Closes the tags that are open at the end of each post, and opens them again in the next. */
function balanced(posts: readonly string[]): string[] {
  const open: { name: string; tag: string }[] = [];
  return posts.map((post) => {
    const before = open.map(({ tag }) => tag).join("");
    for (const [tag, closes, name = ""] of post.matchAll(TAG)) {
      if (closes) open.pop();
      else open.push({ name, tag });
    }
    return (
      before +
      post +
      open
        .map(({ name }) => `[/${name}]`)
        .reverse()
        .join("")
    );
  });
}

/** BBCode passages as posts of at most `limit` characters. Only a passage longer than that is cut. */
export function forumPosts(passages: readonly string[], limit: number): string[] {
  const posts = [""];
  for (const passage of passages) {
    const pieces =
      passage.length > limit ? balanced(split(passage, limit - SPARE)).map((piece) => `${piece}\n\n`) : [passage];
    for (const piece of pieces) {
      const last = posts.pop() ?? "";
      posts.push(...(last.length + piece.length > limit ? [last, piece] : [last + piece]));
    }
  }
  return posts.map((post) => post.trim()).filter(Boolean);
}
