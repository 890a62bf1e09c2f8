import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nearCopy } from "../../../src/rules/pool/flags.ts";
import { whyRefundIsLess } from "../../../src/rules/pool/growth.ts";
import { checkNewFlag, grow, levelIn, reviewCreation, worth } from "../../../src/rules/pool/index.ts";
import { options, quality } from "./support.ts";

const standing = (changes = {}) => ({ options: options(), experience: 999, paid: 0, inSession: false, ...changes });
const change = (before, what, changes = {}) => grow(before, what, "Because", standing(changes));
const buy = (tier = 0) => ({ type: "buy", name: "Pilot", aspects: ["Storms", "Stars"], tier, flashback: false });
const raise = (tier = 0) => ({ type: "raise", aspect: "Engines", tier });
const upgrade = (tier, ...places) => ({
  type: "upgrade",
  name: "Ace",
  tier,
  promoted: places.map((index) => ({ index, name: `great ${index}` })),
});
const sell = (index = 0) => ({ type: "sell", index });
const erase = { type: "erase" };

test("erasing a quality says why less comes back than the text gives", () => {
  const { quality: pilot, price } = change(null, buy());
  expect(whyRefundIsLess(pilot, erase, standing())).toBe("unpaid");
  expect(whyRefundIsLess(pilot, erase, standing({ paid: price }))).toBe("dieCost");
});

test("the upgrade example: 3, 3, 4, then 6 for heroic level 2", () => {
  let current = null;
  const prices = [buy(), raise(), raise(), upgrade(1, 0, 2)].map((step) => {
    const quoted = change(current, step);
    current = quoted.quality;
    return quoted.price;
  });
  expect(prices).toEqual([3, 3, 4, 6]);
  expect(current.name).toBe("Ace");
  expect(current.aspects.map(({ name }) => name)).toEqual(["great 0", "Stars", "great 2", "Engines"]);
  expect([levelIn(current, 0), levelIn(current, 1)]).toEqual([4, 2]);
  expect(change(current, upgrade(1, 1)).price).toBe(6);
  expect(change(current, upgrade(2, 0, 2)).price).toBe(18);
});

test("each tier costs three times the one before", () => {
  expect([0, 1, 2, 3].map((tier) => change(null, buy(tier)).price)).toEqual([3, 9, 27, 81]);
  expect(change(quality(1, 1), raise(1)).price).toBe(9);
});

describe("retraining", () => {
  const asWritten = { options: options({ refundCap: false }) };

  test("as written, 3 paid brings 5 back; capped, 3", () => {
    expect(change(quality(0, 0), erase, { paid: 3, ...asWritten }).price).toBe(-5);
    expect(change(quality(0, 0), erase, { paid: 3 }).price).toBe(-3);
    expect(change(quality(0), erase, { paid: 4 }).price).toBe(-1);
  });

  test("a sale demotes a high aspect at its multiplier, and drops an ordinary one", () => {
    expect(change(quality(1, 1, 0), sell(1), asWritten)).toEqual({ quality: quality(1, 0, 0), price: -9 });
    expect(change(quality(0, 0, 0), sell(2), { paid: 6 })).toEqual({ quality: quality(0, 0), price: -3 });
  });

  test("selling an upgrade returns no more than that die cost", () => {
    expect(change(quality(1, 1, 0, 0), sell(), { paid: 16 }).price).toBe(-4);
  });

  test("rewording is free and keeps the tiers", () => {
    const quoted = change(quality(1, 0), { type: "reword", name: "Captain", aspects: [] });
    expect(quoted).toEqual({ quality: { ...quality(1, 0), name: "Captain" }, price: 0 });
  });
});

test.each([
  ["experienceShort", null, buy(), { experience: 2 }],
  ["flashbackNeeded", null, buy(), { inSession: true }],
  ["nameNeeded", null, { ...buy(), aspects: ["Storms", " "] }, {}],
  ["firstLevel", null, { ...buy(), aspects: ["Storms"] }, {}],
  ["upgradeFirst", quality(0, 0), raise(1), {}],
  ["promoteCount", quality(0, 0, 0), upgrade(1, 0), {}],
  ["promoteCount", quality(0, 0, 0), upgrade(1, 0, 0), {}],
  ["nothingToPromote", quality(1, 1), upgrade(1, 0), {}],
  ["nothingToPromote", quality(0, 0), upgrade(2, 0, 1), {}],
  ["betweenSessions", quality(0, 0), sell(), { inSession: true }],
  ["topTierFirst", quality(0, 1, 1), sell(0), {}],
  ["lastLevel", quality(0), sell(), {}],
  ["ruleOff", null, buy(1), { options: options({ tiers: false }) }],
  ["ruleOff", quality(0, 0), raise(), { options: options({ advancement: false }) }],
  ["ruleOff", quality(0, 0), erase, { options: options({ retraining: false }) }],
])("refuses with %s", (code, before, what, changes) => {
  expect(change(before, what, changes).code).toBe(code);
});

test("in a session one may raise, or buy through a flashback with a reason", () => {
  const flashback = { ...buy(), flashback: true };
  expect(change(quality(0, 0), raise(), { inSession: true }).price).toBe(3);
  expect(change(null, flashback, { inSession: true }).price).toBe(3);
  expect(grow(null, flashback, " ", standing()).code).toBe("reasonNeeded");
});

test("no run of changes makes experience from nothing, and buying alone costs the quality's worth", () => {
  const [tier, place] = [fc.nat(3), fc.nat(4)];
  const anyChange = fc.oneof(
    tier.map(buy),
    tier.map(raise),
    fc.tuple(tier, fc.uniqueArray(place, { maxLength: 2 })).map(([to, places]) => upgrade(to, ...places)),
    place.map(sell),
    fc.constant(erase),
  );
  fc.assert(
    fc.property(fc.array(anyChange, { maxLength: 30, size: "max" }), (changes) => {
      let [current, paid, experience, hasSold] = [null, 0, 200, false];
      for (const what of changes) {
        if ((what.type === "buy") !== (current === null)) continue;
        const quoted = change(current, what, { paid, experience });
        if (quoted.code) continue;
        current = quoted.quality;
        experience -= quoted.price;
        paid = current ? paid + quoted.price : 0;
        hasSold = current !== null && (hasSold || what.type === "sell");
        expect(Math.min(paid, experience)).toBeGreaterThanOrEqual(0);
        expect(experience + paid).toBeLessThanOrEqual(200);
        if (current && !hasSold) expect(paid).toBe(worth(current));
      }
    }),
  );
});

describe("flags", () => {
  const flag = (name, bond = false, struck = false) => ({ name, bond, struck });
  const flags = [flag("Верну всё своё", true, true), flag("Never lie"), flag("Find home")];
  const check = (name, bond, held = flags, changes = {}) => checkNewFlag({ name, bond }, held, standing(changes))?.code;

  test("a struck flag never returns, and a near-copy is noticed", () => {
    expect(check("верну все свое!", true)).toBe("flagTaken");
    expect(nearCopy("Вернуть всё своё добро", flags)).toBe(flags[0]);
    expect(nearCopy("Trust Bob", flags)).toBeUndefined();
  });

  test("a new flag fills an empty place between sessions, and restores the only bond", () => {
    expect(check("Trust Bob", true)).toBeUndefined();
    expect(check("Get rich", false)).toBe("bondNeeded");
    expect(check("Trust Bob", true, flags, { inSession: true })).toBe("betweenSessions");
    expect(check("Trust Bob", true, [...flags, flag("Third")])).toBe("flagsFull");
    expect(check("Trust Bob", true, flags, { options: options({ flagsChange: false }) })).toBe("ruleOff");
  });

  test("creation warns of what is amiss", () => {
    expect(reviewCreation([quality(2, 2), quality(0, 0, 0)], flags, options())).toEqual({
      spent: 33,
      left: -3,
      warnings: ["overBudget", "flagCount", "noBond"],
    });
    expect(reviewCreation([quality(0, 0)], [...flags, flag("Bob", true)], options()).warnings).toEqual([]);
  });
});
