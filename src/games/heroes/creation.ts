import * as v from "valibot";
import { say } from "../../foundry/chat/cards.ts";
import { createItems, refOf, type GameActor } from "../../foundry/documents.ts";
import { signed } from "../../foundry/i18n.ts";
import { setByHand } from "../../foundry/ledger/ledger.ts";
import { refuse } from "../../foundry/notify.ts";
import { isOpenToAll } from "../../foundry/players.ts";
import { rename } from "../../foundry/sheets/identity.ts";
import { isUnnamed } from "../../foundry/table/characters.ts";
import { clearDrafts, draft, textDraft } from "../../foundry/view/drafts.ts";
import { choice, textInput } from "../../foundry/view/fields.ts";
import { button, row, section, stack, text, type Content } from "../../foundry/view/parts.ts";
import {
  assignFacet,
  counter,
  createHero,
  STARTING_FACETS,
  STARTING_VALUES,
  type HeroDraft,
} from "../../rules/heroes/index.ts";
import { deriveId, Refusal } from "../../rules/log/index.ts";
import { oddsLegend, oddsLine } from "./check-parts.ts";
import { facetLabel, facetWithBonus, isCreated } from "./hero.ts";
import { explain, t } from "./strings.ts";

const spreadSchema = v.object({ body: v.number(), will: v.number(), cunning: v.number() });
const TRAITS = ["first", "second"] as const;

async function finish(actor: GameActor, { name, facets, traits }: HeroDraft): Promise<boolean> {
  // Derived ids, and `created` written last: finishing again after a crash adds no second pair of traits.
  const items = traits
    .map((trait, index) => ({
      _id: deriveId(refOf(actor), "trait", index),
      type: "aspect",
      name: trait,
      system: { kind: "trait" },
    }))
    .filter(({ _id }) => !actor.items.has(_id));
  const spread = STARTING_FACETS.map((facet) => facetWithBonus({ facet, bonus: facets[facet] })).join(", ");
  return (
    (items.length === 0 || (await createItems(actor, items))) &&
    (await rename(actor, name)) &&
    (await setByHand(actor, STARTING_FACETS.map(counter), { heroes: { ...facets, created: true } })) &&
    isOpenToAll(actor) &&
    say(t("heroes.creation.announce", { name, facets: spread, traits: traits.join("; ") }), actor)
  );
}

/** The sheet of a hero who is not made yet: three steps, kept as drafts until the last button. */
export function creationForm(actor: GameActor): Content {
  const drafts = `heroes.creation.${refOf(actor)}.`;
  const name = textDraft(`${drafts}name`, isUnnamed(actor) ? "" : actor.name);
  const spread = draft(`${drafts}facets`, spreadSchema, { body: 2, will: 1, cunning: 0 });
  const traits = TRAITS.map((place) => ({ place, typed: textDraft(`${drafts}${place}`) }));
  const drafted = () =>
    createHero({
      name: isUnnamed({ name: name.value }) ? "" : name.value,
      facets: spread.value,
      traits: traits.map(({ typed }) => typed.value),
    });
  const run = async () => {
    const hero = drafted();
    if (hero instanceof Refusal) refuse(explain(hero));
    else await finish(actor, hero);
    if (isCreated(actor)) clearDrafts(drafts);
  };
  const values = STARTING_VALUES.map((value) => ({ value, label: signed(value) }));
  const hero = drafted();

  return [
    section(
      text(t("heroes.creation.who"), "heading"),
      textInput({ key: "hero-name", label: t("heroes.creation.name"), hideLabel: true, ...name }),
    ),
    section(
      text(t("heroes.creation.facets"), "heading"),
      STARTING_FACETS.map((facet) =>
        stack(
          row({
            label: facetLabel({ facet }),
            note: oddsLine(spread.value[facet]),
            aside: choice<number>({
              key: `give-${facet}`,
              label: facetLabel({ facet }),
              hideLabel: true,
              value: spread.value[facet],
              options: values,
              onChange: (value) => spread.onChange(assignFacet(spread.value, facet, value)),
            }),
          }),
          text(t(`heroes.covers.${facet}`), "muted"),
        ),
      ),
      oddsLegend(),
    ),
    section(
      text(t("heroes.creation.traits"), "heading"),
      text(t("heroes.traits.hint"), "muted"),
      traits.map(({ place, typed }) =>
        textInput({
          key: `trait-${place}`,
          label: t(`heroes.creation.trait.${place}`),
          placeholder: t(`heroes.creation.example.${place}`),
          hideLabel: true,
          ...typed,
        }),
      ),
      button({
        key: "create-hero",
        label: t("heroes.creation.finish"),
        style: "primary",
        disabled: hero instanceof Refusal && explain(hero),
        run,
      }),
    ),
  ];
}
