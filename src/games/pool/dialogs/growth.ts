import { refOf } from "../../../play/actors.ts";
import { recordOf } from "../../../play/ledger/items.ts";
import { Refusal } from "../../../rules/log/index.ts";
import { promotionsDue, whyRefundIsLess } from "../../../rules/pool/growth.ts";
import { grow, quote, type Change, type Means, type Quality, type TableMove } from "../../../rules/pool/index.ts";
import { textDraft } from "../../../ui/drafts.ts";
import { choice, textInput } from "../../../ui/fields.ts";
import { button, header, notice, section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { qualitiesOf, qualityOf, samples } from "../data/character.ts";
import { explain, t, titled } from "../data/strings.ts";
import { samplePicker } from "../parts/basics.ts";
import { changesOpen, meansOf, whyNotGain } from "../play/means.ts";
import { describeLevels } from "../play/table-text.ts";
import { actionsMove } from "../play/table.ts";
import { askMove } from "./ask-move.ts";
import { BLANK_QUALITY, FORMS } from "./growth-forms.ts";

type Kind = Change["type"];

/** An upgrade costs the same whichever aspects it promotes, so its price is known before they are picked. */
function priced(before: Quality | null, change: Change): Change {
  if (!before || change.type !== "upgrade") return change;
  const waiting = before.aspects.flatMap(({ name, tier }, index) =>
    tier === change.tier - 1 ? [{ index, name }] : [],
  );
  return { ...change, promoted: waiting.slice(0, promotionsDue(before, change.tier)) };
}

function priceLine(before: Quality | null, change: Change, means: Means): Content {
  const quoted = quote(before, priced(before, change), means);
  if (quoted instanceof Refusal) return null;
  const { price, quality } = quoted;
  const values = { price: Math.abs(price), left: means.experience - price };
  const isRefund = change.type === "sell" || change.type === "erase";
  const whyLess = isRefund && before && whyRefundIsLess(before, change, means);
  return [
    quality && text(t("pool.growth.becomes", { levels: describeLevels(quality) }), "muted"),
    text(t(isRefund ? "pool.growth.refund" : "pool.growth.price", values), "strong"),
    whyLess && text(t(`pool.growth.less.${whyLess}`), "muted"),
  ];
}

function form(
  actor: GameActor,
  item: GameItem | undefined,
  kind: Kind,
  name: string,
  answer: (move: TableMove) => unknown,
): Content {
  const before = item ? qualityOf(item) : null;
  const means = meansOf(actor, item);
  const { fields, change } = FORMS[kind](`pool.${name}.${kind}.`, before ?? BLANK_QUALITY, means);
  const reason = textDraft(`pool.${name}.reason`);
  const grown = grow(before, change, reason.value, means);
  const run = () => {
    if (grown instanceof Refusal) return;
    const replaced = item ? { ...recordOf(item), img: item.img ?? undefined, sort: item.sort } : null;
    const terms = { price: grown.price, paid: means.paid, reason: reason.value.trim() };
    return answer(
      actionsMove([[actor, { type: "grow", change: kind, before: replaced, after: grown.quality, ...terms }]]),
    );
  };
  const hint = "tier" in change && change.tier > 0 ? t("pool.growth.tierReason") : "";
  return section(
    fields,
    textInput({ key: "reason", label: t("pool.growth.reason"), hint, maxLength: 500, ...reason }),
    priceLine(before, change, means),
    button({
      key: "confirm",
      label: t(`pool.growth.${kind}`),
      style: "primary",
      disabled: grown instanceof Refusal ? explain(grown) : grown.quality && whyNotGain(actor, grown.quality, item),
      run,
    }),
  );
}

/** Buys a quality in play. `dropped` fills in its names. */
export async function buyQuality(actor: GameActor, dropped?: Quality): Promise<boolean> {
  const name = `buy-${refOf(actor)}`;
  const known = await samples("qualities");
  const fillIn = ({ name: words, aspects }: Quality) => {
    textDraft(`pool.${name}.buy.name`).onChange(words);
    for (const [at, aspect] of aspects.entries()) textDraft(`pool.${name}.buy.aspect-${at}`).onChange(aspect.name);
  };
  if (dropped) fillIn(dropped);
  return askMove(name, titled(t("pool.growth.buy"), actor), (answer) => [
    form(actor, undefined, "buy", name, answer),
    section(samplePicker(known, (item) => fillIn(qualityOf(item)))),
  ]);
}

/** A changed quality is a new item with the old one's `sort`. That keeps its place only if no two sort alike. */
async function numberQualities(actor: GameActor): Promise<void> {
  const qualities = qualitiesOf(actor);
  if (new Set(qualities.map(({ sort }) => sort)).size === qualities.length) return;
  await world.actors.updateItems(
    actor,
    qualities.map(({ id }, place) => ({ _id: id, sort: place - qualities.length })),
  );
}

export async function develop(actor: GameActor, item: GameItem): Promise<boolean> {
  const name = `grow-${item.id}`;
  const picked = textDraft(`pool.${name}.kind`);
  await numberQualities(actor);
  return askMove(name, titled(t("pool.growth.develop"), actor), (answer) => {
    const kinds = changesOpen(meansOf(actor));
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
}
