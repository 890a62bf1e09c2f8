import type { Emblem, Palette } from "../../rules/common/look.ts";
import { world } from "../../world/world.ts";
import { allBlocks, isPictureAddress, isWebAddress, type Picture } from "../marks/blocks.ts";
import type { Book, Passage, Progress } from "./model.ts";

/** What a book holds besides its words: colours, the font, emblems and pictures. */

export interface Art {
  /** JPEGs, by their paths in the world. */
  pictures: ReadonlyMap<string, Uint8Array>;
  /** The inside of each emblem's SVG file. */
  emblems: ReadonlyMap<Emblem, string>;
  fonts: (Font & { bytes: Uint8Array })[];
  fontLicence: string;
}

interface Font {
  file: string;
  family: string;
  weight: number;
  slant: string;
}

// A family for each alphabet, since many e-readers know no `unicode-range`.
const FONTS: Font[] = ["latin", "cyrillic"].flatMap((alphabet) =>
  [
    { weight: 400, slant: "normal" },
    { weight: 400, slant: "italic" },
    { weight: 700, slant: "normal" },
  ].map((face) => ({
    ...face,
    family: `PT Serif ${alphabet}`,
    file: `pt-serif-${alphabet}-${face.weight}-${face.slant}.woff2`,
  })),
);

export const fontFace = ({ family, weight, slant }: Font, address: string): string =>
  `@font-face{font-family:"${family}";font-weight:${weight};font-style:${slant};src:url("${address}")}`;

/** The second ink of the pages, and the cloth of the cover with the colour of its lettering. */
export const INKS: Record<Palette, { accent: string; cover: string; lettering: string }> = {
  ink: { accent: "#26508f", cover: "#22395c", lettering: "#f6edd3" },
  cinnabar: { accent: "#8f2a1b", cover: "#7d2416", lettering: "#f8dc9a" },
  starlight: { accent: "#155a7c", cover: "#172c46", lettering: "#cfe9f7" },
  noir: { accent: "#7a1f33", cover: "#222227", lettering: "#efd293" },
  forest: { accent: "#2c5c2a", cover: "#264b2b", lettering: "#e8f0c2" },
  sea: { accent: "#0f5c66", cover: "#124b57", lettering: "#dff5ec" },
  dusk: { accent: "#64358a", cover: "#432867", lettering: "#f6e1c8" },
  ember: { accent: "#8d4108", cover: "#7c3709", lettering: "#ffe7bd" },
};

/** A stylesheet in a palette's colours. They are written out, since many e-readers know no custom properties. */
export const inked = (css: string, palette: Palette): string =>
  Object.entries(INKS[palette]).reduce((text, [name, colour]) => text.replaceAll(`var(--${name})`, colour), css);

/** The inside of an SVG, 512 units square: a shape in one ink, bare or on a disc. */
export function drawing(shape: string, ink: string, disc?: string): string {
  if (!disc) return `<g color="${ink}">${shape}</g>`;
  return `<circle cx="256" cy="256" r="256" fill="${disc}"/><g color="${ink}" transform="translate(92 92) scale(.64)">${shape}</g>`;
}

function picturesOf(passage: Passage): Picture[] {
  if (passage.is === "role") {
    const { image } = passage.portrait;
    return image ? [{ src: image, caption: passage.name }] : [];
  }
  return "blocks" in passage ? allBlocks(passage.blocks).filter((block) => block.kind === "picture") : [];
}

/** What a book's pages show, each thing once. */
export interface Shown {
  pictures: Picture[];
  emblems: Emblem[];
}

export async function shownIn({ emblem, sections }: Book, progress: Progress): Promise<Shown> {
  const [pictures, emblems] = [new Map<string, Picture>(), new Set([emblem])];
  for (const [place, { passages }] of sections.entries()) {
    for (const passage of passages) {
      for (const picture of picturesOf(passage)) if (!pictures.has(picture.src)) pictures.set(picture.src, picture);
      if ("emblem" in passage) emblems.add(passage.emblem);
      if ("portrait" in passage) emblems.add(passage.portrait.emblem);
    }
    await progress(place / sections.length);
  }
  return { pictures: [...pictures.values()], emblems: [...emblems] };
}

/** A picture from another site is not fetched, since that would tell the site who is reading. */
export async function gatherArt(shown: Shown, progress: Progress): Promise<Art> {
  const text = async (path: string) => new TextDecoder().decode(await world.files.shipped(path));
  const shape = async (emblem: Emblem): Promise<[Emblem, string]> => [
    emblem,
    (await text(`emblems/${emblem}.svg`)).replace(/<\/?svg[^>]*>/g, ""),
  ];
  const [fonts, fontLicence, emblems] = await Promise.all([
    Promise.all(FONTS.map(async (font) => ({ ...font, bytes: await world.files.shipped(`fonts/${font.file}`) }))),
    text("fonts/LICENSE"),
    Promise.all(shown.emblems.map(shape)),
  ]);
  const wanted = shown.pictures.filter(({ src }) => isPictureAddress(src) && !isWebAddress(src));
  const pictures = new Map<string, Uint8Array>();
  for (const [place, { src }] of wanted.entries()) {
    const bytes = await world.files.jpegOf(src).catch(() => null);
    if (bytes) pictures.set(src, bytes);
    await progress(place / wanted.length);
  }
  return { pictures, emblems: new Map(emblems), fonts, fontLicence };
}
