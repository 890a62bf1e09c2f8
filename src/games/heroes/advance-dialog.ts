import * as v from "valibot";
import { refOf } from "../../play/actors.ts";
import { ADVANCE_COST, FACETS, fills, outcomeOdds, refusePurchase, type Purchase } from "../../rules/heroes/index.ts";
import { ask } from "../../ui/dialogs.ts";
import { clearDrafts, draft, textDraft } from "../../ui/drafts.ts";
import { choice, textInput } from "../../ui/fields.ts";
import { percent, signed } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { button, section, type Content, type Part } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { buy, canAdvance, standingOf, whyTwin } from "./advances.ts";
import { facetLabel, heldFacets, totalOf } from "./hero.ts";
import { explain, t, tn } from "./strings.ts";

const PICKS = [...FACETS, "newTrait", "newFacet"] as const;
type Pick = (typeof PICKS)[number];

function purchaseOf(pick: Pick, name: string): Purchase {
  if (pick === "newTrait") return { type: "trait", name };
  return pick === "newFacet" ? { type: "facet", name } : { type: "raise", facet: pick };
}

function whyNot(actor: GameActor, purchase: Purchase): string | undefined {
  const refusal = refusePurchase(standingOf(actor), purchase);
  return refusal ? explain(refusal) : (whyTwin(actor, purchase) ?? undefined);
}

function offers(actor: GameActor) {
  const success = (bonus: number) => percent(outcomeOdds(bonus).success);
  const all: { value: Pick; label: string; hint: string }[] = [
    ...heldFacets(actor).map((held) => ({
      value: held.facet,
      label: t("heroes.advance.raise", { facet: facetLabel(held) }),
      hint: t("heroes.advance.raiseHint", {
        now: signed(held.bonus),
        value: signed(held.bonus + 1),
        from: success(held.bonus),
        to: success(held.bonus + 1),
      }),
    })),
    { value: "newTrait", label: t("heroes.advance.newTrait"), hint: t("heroes.traits.hint") },
    {
      value: "newFacet",
      label: t("heroes.advance.newFacet"),
      hint: t("heroes.advance.newFacetHint", { value: signed(fills.current.newFacetValue) }),
    },
  ];
  // The name is asked for afterwards, so its lack rules nothing out.
  return all.map((offer) => ({ ...offer, disabled: whyNot(actor, purchaseOf(offer.value, offer.label)) }));
}

function present(actor: GameActor, done: (bought: true) => Promise<unknown>): Content {
  const drafts = `heroes.advance.${refOf(actor)}.`;
  const pick = draft(`${drafts}pick`, v.picklist(PICKS), "newTrait");
  const name = textDraft(`${drafts}name`);
  const purchase = () => purchaseOf(pick.value, name.value.trim());
  const run = async () => {
    const reason = whyNot(actor, purchase());
    if (reason) refuse(reason);
    else if (await buy(actor, purchase())) await done(true).then(() => clearDrafts(drafts));
  };
  const named = (pick.value === "newTrait" || pick.value === "newFacet") && pick.value;
  return section(
    choice({ key: "buy", label: t("heroes.advance.pick"), wide: true, options: offers(actor), ...pick }),
    named &&
      textInput({
        key: "bought-name",
        label: t(`heroes.advance.nameOf.${named}`),
        maxLength: 100,
        ...name,
        onEnter: run,
      }),
    button({
      key: "spend",
      label: tn("heroes.advance.spend", ADVANCE_COST),
      hint: t("heroes.advance.left", { left: standingOf(actor).milestones - ADVANCE_COST }),
      style: "primary",
      disabled: whyNot(actor, purchase()),
      run,
    }),
  );
}

const askAdvance = (actor: GameActor): Promise<true | null> =>
  ask({
    id: `heroes-advance-${refOf(actor)}`,
    title: t("heroes.advance.title", { name: actor.name }),
    present: (done) => present(actor, done),
  });

export const advanceButton = (actor: GameActor): Part =>
  button({
    key: `advance-${refOf(actor)}`,
    label: t("heroes.advance.open"),
    hint: t("heroes.advance.choices"),
    style: "primary",
    disabled:
      !canAdvance(actor) &&
      t("heroes.refusal.fewMilestones", { have: totalOf(actor, "milestones"), cost: ADVANCE_COST }),
    run: () => askAdvance(actor),
  });
