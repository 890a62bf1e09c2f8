import { shortened } from "../../rules/common/shortened.ts";
import { laidOut, type Answer, type LineSpan } from "../../rules/setting/corrections.ts";

export const lineEach = (lines: LineSpan): Answer => laidOut(lines, "lines");

export const quoted = (text: string): string => shortened(text, 60);
