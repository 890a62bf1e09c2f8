import * as v from "valibot";
import { refOf } from "../../../play/actors.ts";
import { checkSide } from "../../../rules/pool/hand.ts";
import { stakeLimit, type Hand, type Ruleset } from "../../../rules/pool/index.ts";
import { countSchema, topTier } from "../../../rules/pool/model.ts";
import { draft, type Draft } from "../../../ui/drafts.ts";
import { choice, multiChoice } from "../../../ui/fields.ts";
import { section, type Content } from "../../../ui/parts.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { activeFlags, named, poolOf, qualitiesOf, qualityOf, shownTier } from "../data/character.ts";
import { explain, starred, t } from "../data/strings.ts";
import { whyPromised } from "../play/open-rolls.ts";
import { stepper } from "./basics.ts";

const picksSchema = v.object({
  quality: v.string(),
  ticked: v.array(v.string()),
  flag: v.string(),
  staked: countSchema,
});

type Picks = v.InferOutput<typeof picksSchema>;

/** What a player has picked for a character's next roll. */
export const picksOf = (actor: GameActor): Draft<Picks> =>
  draft(`pool.picks.${refOf(actor)}`, picksSchema, { quality: "", ticked: [], flag: "", staked: 0 });

export function pick(actor: GameActor, changes: Partial<Picks>): void {
  const picks = picksOf(actor);
  picks.onChange({ ...picks.value, ...changes });
}

/** A quality with no aspects is at level 0, and gives nothing. */
const rollable = (actor: GameActor) => qualitiesOf(actor).filter((item) => qualityOf(item).aspects.length > 0);

const aspectsIn = (item: GameItem) =>
  qualityOf(item).aspects.map((aspect, index) => ({ ...aspect, id: `${item.id}-${index}` }));

/** The picks as they stand against the sheet. A ticked aspect gives a die in the chosen quality, support elsewhere. */
export function handOf(actor: GameActor, rules: Ruleset): Hand {
  const { quality, ticked, flag, staked } = picksOf(actor).value;
  const qualities = rollable(actor);
  const chosen = qualities.find(({ id }) => id === quality);
  const usedFlag = activeFlags(actor).find(({ id }) => id === flag);
  const others = qualities.filter((item) => item !== chosen).flatMap(aspectsIn);
  const aspects = chosen && aspectsIn(chosen).map(({ id, ...aspect }) => ({ ...aspect, fits: ticked.includes(id) }));
  const hand: Hand = {
    actor: named(actor),
    quality: chosen && aspects ? { name: chosen.name, aspects } : null,
    flag: usedFlag ? named(usedFlag) : null,
    support: others.filter(({ id }) => ticked.includes(id)).map(({ name }) => name),
    staked: 0,
  };
  return { ...hand, staked: whyPromised(refOf(actor)) ? 0 : Math.min(staked, stakeLimit(hand, poolOf(actor), rules)) };
}

/** The quality, aspects and flag. */
export function handFields(actor: GameActor, rules: Ruleset): Content {
  const { quality, ticked, flag } = picksOf(actor).value;
  const qualities = rollable(actor);
  const chosen = qualities.filter(({ id }) => id === quality);
  const one = (key: "quality" | "flag", value: string, options: { value: string; label: string }[]) =>
    options.length > 0 &&
    choice({
      key,
      label: t(`pool.build.${key}`),
      value,
      options,
      onChange: (id) => pick(actor, { [key]: id === value ? "" : id }),
    });
  const ticks = (key: "aspect" | "support", items: GameItem[]) =>
    items.length > 0 &&
    multiChoice({
      key,
      label: t(`pool.build.${key}`),
      value: ticked,
      options: items
        .flatMap(aspectsIn)
        .map(({ id, name, tier }) => ({ value: id, label: starred(name, shownTier(tier)) })),
      onChange: (ids) => pick(actor, { ticked: ids }),
    });
  const label = (item: GameItem) => starred(item.name, shownTier(topTier(qualityOf(item))));
  return section(
    one(
      "quality",
      quality,
      qualities.map((item) => ({ value: item.id, label: label(item) })),
    ),
    !rules.qualityLevel && ticks("aspect", chosen),
    one(
      "flag",
      flag,
      activeFlags(actor).map(({ id, name }) => ({ value: id, label: name })),
    ),
    rules.narrativePool &&
      ticks(
        "support",
        qualities.filter(({ id }) => id !== quality),
      ),
  );
}

/** Pool dice, up to the limit. `logId` is the roll that they are staked on, once there is one. */
export function stakeField(
  actor: GameActor,
  hand: Hand,
  rules: Ruleset,
  onChange: (staked: number) => unknown,
  logId?: string,
): Content {
  const pool = poolOf(actor);
  const held = whyPromised(refOf(actor), logId);
  const max = held ? 0 : stakeLimit(hand, pool, rules);
  const beyond = checkSide({ hand: { ...hand, staked: max + 1 }, helpers: [] }, pool, rules);
  return stepper({
    key: "staked",
    label: t("pool.build.pool"),
    note: t("pool.build.limit", { max, pool: Math.max(0, pool) }),
    value: hand.staked,
    max,
    full: held ?? (beyond ? explain(beyond) : ""),
    onChange,
  });
}
