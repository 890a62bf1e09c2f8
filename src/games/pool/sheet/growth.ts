import { createItems, type GameActor, type GameItem, updateItems } from "../../../foundry/documents.ts";
import { recordOf } from "../../../foundry/ledger/items.ts";
import { settle } from "../../../foundry/ledger/settle.ts";
import { ask } from "../../../foundry/view/dialogs.ts";
import { clearDrafts, textDraft } from "../../../foundry/view/drafts.ts";
import { choice, textInput } from "../../../foundry/view/fields.ts";
import { button, type Content, header, notice, section, text } from "../../../foundry/view/parts.ts";
import { Refusal } from "../../../rules/log/index.ts";
import { promotionsDue } from "../../../rules/pool/growth.ts";
import { type Change, grow, type Quality, quote, type Standing, type TableMove } from "../../../rules/pool/index.ts";
import { qualitiesOf, qualityOf } from "../data.ts";
import { explain, t } from "../strings.ts";
import { askMove } from "../table/ask-move.ts";
import { describeLevels } from "../table/describe.ts";
import { deedsMove } from "../table/log.ts";
import { FORMS } from "./growth-forms.ts";
import { changesOpen, standingOf } from "./standing.ts";

type Kind = Change["type"];

const BLANK: Quality = { name: "", aspects: [] };

/** An upgrade costs the same whichever aspects it promotes, so its price is known before they are picked. */
function priced(before: Quality | null, change: Change): Change {
  if (!before || change.type !== "upgrade") return change;
  const waiting = before.aspects.flatMap(({ name, tier }, index) =>
    tier === change.tier - 1 ? [{ index, name }] : [],
  );
  return { ...change, promoted: waiting.slice(0, promotionsDue(before, change.tier)) };
}

function priceLine(before: Quality | null, change: Change, standing: Standing): Content {
  const quoted = quote(before, priced(before, change), standing);
  if (quoted instanceof Refusal) return null;
  const { price, quality } = quoted;
  const values = { price: Math.abs(price), left: standing.experience - price };
  const isRefund = change.type === "sell" || change.type === "erase";
  return [
    quality && text(t("pool.growth.becomes", { levels: describeLevels(quality) }), "muted"),
    text(t(isRefund ? "pool.growth.refund" : "pool.growth.price", values), "strong"),
  ];
}

function form(
  actor: GameActor,
  item: GameItem | undefined,
  kind: Kind,
  name: string,
  answer: (move: TableMove) => unknown,
  sample = BLANK,
): Content {
  const before = item ? qualityOf(item) : null;
  const standing = standingOf(actor, item);
  const { fields, change } = FORMS[kind](`pool.${name}.${kind}.`, before ?? sample, standing);
  const reason = textDraft(`pool.${name}.reason`);
  const grown = grow(before, change, reason.value, standing);
  const run = () => {
    if (grown instanceof Refusal) return;
    const terms = { price: grown.price, paid: standing.paid, reason: reason.value.trim() };
    return answer(
      deedsMove([
        [actor, { type: "grow", change: kind, before: item ? recordOf(item) : null, after: grown.quality, ...terms }],
      ]),
    );
  };
  const hint = "tier" in change && change.tier > 0 ? t("pool.growth.tierReason") : "";
  return section(
    fields,
    textInput({ key: "reason", label: t("pool.growth.reason"), hint, maxLength: 500, ...reason }),
    priceLine(before, change, standing),
    button({
      key: "confirm",
      label: t(`pool.growth.${kind}`),
      style: "primary",
      disabled: grown instanceof Refusal && explain(grown),
      run,
    }),
  );
}

/** Buys a quality in play. `sample` fills in its names. */
export function buyQuality(actor: GameActor, sample?: Quality): Promise<boolean> {
  const name = `buy-${actor.id}`;
  if (sample) clearDrafts(`pool.${name}.`);
  return askMove(name, t("pool.growth.buy"), (answer) => form(actor, undefined, "buy", name, answer, sample));
}

export async function develop(actor: GameActor, item: GameItem): Promise<void> {
  const name = `grow-${item.id}`;
  const picked = textDraft(`pool.${name}.kind`);
  const known = qualitiesOf(actor);
  const changed = await askMove(name, t("pool.growth.develop"), (answer) => {
    const kinds = changesOpen(standingOf(actor));
    const kind = kinds.find((open) => open === picked.value) ?? kinds[0];
    if (!kind || !qualitiesOf(actor).includes(item)) return section(notice(t("pool.growth.gone"), "warning"));
    const choices = kinds.map((value) => ({ value, label: t(`pool.growth.${value}`) }));
    return [
      header({ title: item.name, aside: describeLevels(qualityOf(item)) }),
      section(
        choice({
          key: "change",
          label: t("pool.growth.develop"),
          hideLabel: true,
          hint: t(`pool.growth.hint.${kind}`),
          value: kind,
          options: choices,
          onChange: picked.onChange,
        }),
      ),
      form(actor, item, kind, name, answer),
    ];
  });
  if (!changed) return;
  // The changed quality is a new item, which should keep the old one's place and picture.
  await settle(actor.id);
  const now = qualitiesOf(actor);
  const successor = now.find((quality) => !known.includes(quality));
  if (!successor) return;
  const order = known.map((quality) => (quality === item ? successor : quality)).filter((one) => now.includes(one));
  // Qualities that came with the actor may all sort alike, so each is numbered.
  const places = order.map((one, at) => ({ _id: one.id, sort: at, img: (one === successor ? item : one).img }));
  await updateItems(actor, places);
}

/** Adds a quality during creation, when it counts against the budget and nothing is paid yet. */
export async function draftQuality(actor: GameActor): Promise<boolean> {
  const prefix = `pool.new-${actor.id}.`;
  const quality = await ask<Quality>({
    id: `pool-new-${actor.id}`,
    title: t("pool.quality.add"),
    present(answer) {
      const standing = { ...standingOf(actor), inSession: false };
      const { fields, change } = FORMS.buy(prefix, BLANK, standing);
      const quoted = quote(null, change, standing);
      if (quoted instanceof Refusal || !quoted.quality) return null;
      const { quality: drafted, price } = quoted;
      const disabled = [drafted, ...drafted.aspects].some(({ name }) => !name) && t("pool.refusal.nameNeeded");
      return section(
        fields,
        text(t("pool.quality.worth", { price }), "strong"),
        button({
          key: "confirm",
          label: t("pool.quality.add"),
          style: "primary",
          disabled,
          run: () => answer(drafted),
        }),
      );
    },
  });
  if (!quality) return false;
  const added = await createItems(actor, [
    { type: "quality", name: quality.name, system: { pool: { aspects: quality.aspects } } },
  ]);
  if (added) clearDrafts(prefix);
  return added;
}
