import { fills } from "./fills.ts";

export interface Options {
  /** Stability is the Agility and Coordination shares alone, without the body units. */
  sharesOnly: boolean;
  /** The stamina percentage leaves a penalty as it is. */
  scalePositiveOnly: boolean;
  criticalsPerStep: number;
  experiencePerStep: number;
  /** The intellect points that buy +1 Intellect or Memory. */
  pointsPerStat: number;
  /** What every stat gains when a child leaves a chapter. */
  chapterGain: number;
}

export const DEFAULT_OPTIONS: Readonly<Options> = {
  sharesOnly: false,
  scalePositiveOnly: false,
  ...fills.current.defaults,
};
