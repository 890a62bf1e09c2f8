import { defineOptions } from "../../play/options.ts";
import { DEFAULT_OPTIONS } from "../../rules/after-pie/options.ts";
import { t } from "./strings.ts";

const price = (initial: number) => ({ initial, min: 1, max: 99 });

export const options = defineOptions(
  "afterPie",
  {
    sharesOnly: DEFAULT_OPTIONS.sharesOnly,
    scalePositiveOnly: DEFAULT_OPTIONS.scalePositiveOnly,
    criticalsPerStep: price(DEFAULT_OPTIONS.criticalsPerStep),
    experiencePerStep: price(DEFAULT_OPTIONS.experiencePerStep),
    pointsPerStat: price(DEFAULT_OPTIONS.pointsPerStat),
    chapterGain: { initial: DEFAULT_OPTIONS.chapterGain, min: 0, max: 9 },
  },
  (name) => ({ label: t(`afterPie.option.${name}`) }),
);
