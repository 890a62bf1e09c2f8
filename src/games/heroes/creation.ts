import * as v from "valibot";
import { createItems, deleteItems, refOf } from "../../play/actors.ts";
import { isUnnamed } from "../../play/characters.ts";
import { setByHand } from "../../play/ledger/ledger.ts";
import { isOpenToAll } from "../../play/players.ts";
import { announced } from "../../play/sheets/announced.ts";
import { rename } from "../../play/sheets/identity.ts";
import {
  assignFacet,
  counter,
  createHero,
  STARTING_FACETS,
  STARTING_VALUES,
  type HeroDraft,
} from "../../rules/heroes/index.ts";
import { deriveId, Refusal } from "../../rules/log/index.ts";
import { clearDrafts, draft, textDraft } from "../../ui/drafts.ts";
import { choice, textInput } from "../../ui/fields.ts";
import { signed } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { button, row, section, stack, text, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { oddsLegend, oddsLine } from "./check-parts.ts";
import { facetLabel, facetWithBonus, isCreated } from "./hero.ts";
import { explain, t } from "./strings.ts";

const spreadSchema = v.object({ body: v.number(), will: v.number(), cunning: v.number() });
const TRAITS = ["first", "second"] as const;

/** Their ids are derived, so two tabs make one pair, and a pair that was left by a try that was cut off can be replaced. */
async function putTraits(actor: GameActor, names: readonly string[]): Promise<boolean> {
  const trait = { type: "aspect", system: { kind: "trait" } };
  const traits = names.map((name, place) => ({ ...trait, _id: deriveId(refOf(actor), "trait", place), name }));
  const ids = traits.map(({ _id }) => _id);
  return (await deleteItems(actor, ids)) && createItems(actor, traits);
}

/** Only the last write makes the hero. Until then the sheet shows its form, with all that was typed in it. */
async function finish(actor: GameActor, { name, facets, traits }: HeroDraft): Promise<boolean> {
  if (!(await putTraits(actor, traits)) || !(await rename(actor, name))) return false;
  const changes = setByHand(STARTING_FACETS.map(counter), { heroes: { ...facets, created: true } });
  const spread = STARTING_FACETS.map((facet) => facetWithBonus({ facet, bonus: facets[facet] })).join(", ");
  const plain = t("heroes.creation.announce", { name, facets: spread, traits: traits.join("; ") });
  return announced(actor, { changes }, isOpenToAll(actor) ? { plain } : null);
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
