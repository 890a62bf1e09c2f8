import { isWebAddress, type Block } from "./blocks.ts";
import { PLAIN } from "./text-markups.ts";
import { write, type Markup } from "./write.ts";

const COVERED = "▒▒▒";

const SENT: Markup = {
  ...PLAIN,
  spoiler: () => COVERED,
  fold: (_inner, title) => `${title} ${COVERED}`.trim(),
  link: (inner, href) => (inner === href ? href : `${inner} (${href})`),
  picture: ({ src, caption }) => `${caption} ${isWebAddress(src) ? src : ""}`.trim(),
};

/** For an alert, a copy or an excerpt, where nothing can be pressed: spoilers stay covered, and links give their address. */
export const plainText = (blocks: readonly Block[]): string => write(blocks, SENT);
