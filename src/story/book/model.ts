import type { Portrait } from "../../play/look/emblem.ts";
import type { Emblem } from "../../rules/common/look.ts";
import type { Block } from "../marks/blocks.ts";
import type { Thrown } from "../model.ts";

/** What a book is made of, in order. Every format is written from these. */
export type Passage =
  | { is: "cover"; title: string; emblem: Emblem; progress: string }
  | { is: "heading"; over: string; title: string; under: string; mark: string }
  | { is: "prose"; blocks: Block[] }
  | { is: "term"; name: string; blocks: Block[]; portrait?: Portrait }
  | {
      is: "speech";
      name: string;
      player: string;
      portrait: Portrait;
      blocks: Block[];
      intent: string;
      dice: Thrown | undefined;
      mechanics: string;
    }
  | { is: "event"; text: string; details: string[] }
  | { is: "occasion"; emblem: Emblem; title: string; subtitle: string; deeds: string[] }
  | { is: "answer"; text: string };

export const FORMATS = {
  html: { type: "text/html", extension: "html" },
  markdown: { type: "text/markdown", extension: "md" },
  bbcode: { type: "text/plain", extension: "txt" },
};

export type Format = keyof typeof FORMATS;

export const isFormat = (name: string): name is Format => Object.hasOwn(FORMATS, name);
