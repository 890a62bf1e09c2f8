/** Where a text may be cut, the best place first: after a paragraph, a line, a word, and any letter. */
const JOINTS = [/(?<=\n\n)/, /(?<=\n)/, /(?<=\s)/, /(?=.)/su];

function* atoms(text: string, limit: number, escape: (text: string) => string, depth = 0): Generator<string> {
  const escaped = escape(text);
  const joint = JOINTS[depth];
  if (escaped.length <= limit || !joint) yield escaped;
  else for (const piece of text.split(joint)) yield* atoms(piece, limit, escape, depth + 1);
}

/** Cuts a text into pieces that each fit `limit` once escaped, and never through an escape or a letter. */
export function split(text: string, limit: number, escape = (plain: string) => plain): string[] {
  const pieces: string[] = [];
  let piece = "";
  for (const atom of atoms(text, limit, escape)) {
    if (piece.length + atom.length > limit) {
      pieces.push(piece);
      piece = "";
    }
    piece += atom;
  }
  return [...pieces, piece].map((each) => each.trim()).filter(Boolean);
}
