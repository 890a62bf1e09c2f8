import { boolean, integer, keyed, object, oneOf, string } from "../../play/data/fields.ts";
import { defineSection } from "../../play/data/section.ts";
import { defineOptions } from "../../play/options.ts";
import { BUILDS, weightOf } from "../../rules/after-pie/builds.ts";
import { DEFAULT_OPTIONS } from "../../rules/after-pie/options.ts";
import { LEANINGS, SKILL_KINDS } from "../../rules/after-pie/skills.ts";
import { LEAST_AGE, LEAST_ROLLED_STAT, STATS } from "../../rules/after-pie/stats.ts";
import { t } from "./strings.ts";

/** The step that creation has reached. */
export const STAGES = ["stats", "build", "stamina", "done"] as const;
export const LOOKS = ["sex", "hair", "eyes"] as const;

const stat = integer(LEAST_ROLLED_STAT);
const nature = { kind: oneOf(SKILL_KINDS), leaning: oneOf(LEANINGS), intellectual: boolean() };

/** Whatever changes in play is a base here, to which the ledger adds. */
export const characterData = defineSection("character", "afterPie", {
  stage: oneOf(STAGES),
  monster: boolean(),
  sex: string(),
  hair: string(),
  eyes: string(),
  age: integer(LEAST_AGE, { min: LEAST_AGE }),
  build: oneOf(BUILDS),
  buildAge: integer(LEAST_AGE),
  weight: integer(weightOf(BUILDS[0], LEAST_AGE).kg, { min: 1 }),
  baseStamina: integer(10, { min: 1 }),
  strength: stat,
  endurance: stat,
  agility: stat,
  coordination: stat,
  intellect: stat,
  memory: stat,
  experience: integer(),
  points: integer(),
  karma: integer(),
  fame: integer(),
  /** Stamina. */
  spent: integer(),
  /** By age. Only format 2 stored a chapter before it was `left`. */
  chapters: keyed(
    object({ stat: oneOf(STATS), action: string(), success: boolean(), line: string(), left: boolean() }),
  ),
  /** Asked of a trainer, and waiting for the GM. */
  lessons: keyed(object({ ...nature, name: string(), way: oneOf(["learn", "step", "class"]), trainer: string() })),
});

export const skillData = defineSection("skill", "afterPie", {
  ...nature,
  known: boolean(true),
  /** Learnt by practice, and its player has yet to say what kind of skill it is. */
  needsNature: boolean(false),
  class: integer(),
  step: integer(),
  /** At 0 the world's count holds. */
  criticalsPerStep: integer(0, { min: 0 }),
});

export const stateEffect = defineSection("state", "afterPie", { stamina: integer() });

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
