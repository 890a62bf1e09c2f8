import { refOf } from "../../../play/actors.ts";
import { maySeeSheet } from "../../../play/players.ts";
import type { TableMove } from "../../../rules/pool/index.ts";
import { textDraft, type Draft } from "../../../ui/drafts.ts";
import { choice, textArea } from "../../../ui/fields.ts";
import { button, cluster, labelled, notice, section, smallButton, text, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { activeFlags, named, qualitiesOf, qualityOf } from "../data/character.ts";
import { t, titled } from "../data/strings.ts";
import { table } from "../play/logs.ts";
import { actionsMove } from "../play/table.ts";
import { askMove, asOptions, dialogFor } from "./ask-move.ts";

function traitsOf(actor: GameActor): string[] {
  const qualities = maySeeSheet(actor) ? qualitiesOf(actor).map(qualityOf) : [];
  const traits = [...qualities.flatMap((quality) => [quality, ...quality.aspects]), ...activeFlags(actor)];
  return [...new Set(traits.map(({ name }) => name))];
}

const actorField = (actors: readonly GameActor[], actor: GameActor, { onChange }: Draft<string>): Content =>
  actors.length > 1 &&
  choice({ key: "actor", label: t("pool.table.to"), value: refOf(actor), options: asOptions(actors), onChange });

/** The player has already made a bad choice, and names the trait behind it. */
export function askFlaw(actors: readonly GameActor[]): Promise<boolean> {
  const { name, title } = dialogFor("flaw", t("pool.flaw.take"), actors);
  const chosen = textDraft(`pool.${name}.actor`);
  return askMove(name, title, (answer) => {
    const actor = actors.find((one) => refOf(one) === chosen.value) ?? actors[0];
    if (!actor) return null;
    const blames = traitsOf(actor).map((trait, index) =>
      smallButton(`trait-${index}`, trait, () => answer(actionsMove([[actor, { type: "flaw", trait }]]))),
    );
    return section(
      text(t("pool.flaw.hint")),
      actorField(actors, actor, chosen),
      blames.length > 0 ? labelled(t("pool.flaw.trait"), cluster(blames)) : notice(t("pool.creation.noQuality")),
    );
  });
}

/** Tempts someone else's character with a bad choice, which brings a die if they take it. */
export function askOffer(actor: GameActor): Promise<boolean> {
  const name = `offer-${refOf(actor)}`;
  const [trait, words] = [textDraft(`pool.${name}.trait`), textDraft(`pool.${name}.choice`)];
  return askMove(name, titled(t("pool.offer.make"), actor), (answer) => {
    const move = (): TableMove => ({
      type: "offer",
      to: named(actor),
      trait: trait.value,
      choice: words.value,
      inStory: true,
    });
    const options = traitsOf(actor).map((label, value) => ({ value, label }));
    return section(
      text(t("pool.offer.hint", { name: actor.name })),
      textArea({ key: "choice", label: t("pool.offer.choice"), maxLength: 500, ...words }),
      options.length > 0 &&
        choice({
          key: "trait",
          label: t("pool.offer.trait"),
          value: options.findIndex(({ label }) => label === trait.value),
          options,
          onChange: (index) => trait.onChange(options[index]?.label ?? ""),
        }),
      button({
        key: "confirm",
        label: t("pool.offer.send"),
        style: "primary",
        disabled: table()?.whyNot(move()),
        run: () => answer(move()),
      }),
    );
  });
}
