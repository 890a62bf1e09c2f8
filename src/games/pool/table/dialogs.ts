import type { GameActor } from "../../../foundry/documents.ts";
import { heldStates, recordOf } from "../../../foundry/ledger/items.ts";
import { listDraft, numberDraft, textDraft } from "../../../foundry/view/drafts.ts";
import { choice, multiChoice, numberInput, select, textInput } from "../../../foundry/view/fields.ts";
import { button, cluster, labelled, notice, section, text } from "../../../foundry/view/parts.ts";
import { type Deed, refreshGain } from "../../../rules/pool/character-actions.ts";
import { FILLS, type TableMove } from "../../../rules/pool/index.ts";
import { activeFlags, named, poolOf, qualitiesOf, qualityOf, totalOf } from "../data.ts";
import { options } from "../options.ts";
import { playerCharacters, playerOf } from "../players.ts";
import { t } from "../strings.ts";
import { askMove } from "./ask-move.ts";
import { type Grant, recipients, suggested } from "./grants.ts";
import { deedsMove } from "./log.ts";

const FAN_MAIL_PLAYERS = 3;

const asOptions = (actors: readonly GameActor[]) => actors.map(({ id, name }) => ({ value: id, label: name }));

export function askGrant(grant: Grant): Promise<boolean> {
  const due = suggested(grant);
  const chosen = listDraft(
    `pool.${grant}.actors`,
    due.actors.map(({ id }) => id),
  );
  const amount = numberDraft(`pool.${grant}.amount`, due.amount || 1);
  const reason = textDraft(`pool.${grant}.reason`);
  return askMove(grant, t(`pool.${grant}.grant`), (answer) => {
    const actors = playerCharacters()
      .filter(({ id }) => chosen.value.includes(id))
      .map(named);
    const move = (): TableMove =>
      grant === "experience"
        ? { type: "award", actors, amount: amount.value, reason: reason.value.trim() }
        : { type: "fanMail", actors, amount: amount.value, ownDie: options.get().ownFanDie };
    const disabled = actors.length === 0 && t("pool.refusal.nobodyChosen");
    return section(
      multiChoice({ key: "actor", label: t("pool.table.to"), options: asOptions(playerCharacters()), ...chosen }),
      numberInput({
        key: "amount",
        label: t("pool.table.each"),
        hint: t(`pool.${grant}.guide`),
        min: 1,
        max: 999,
        ...amount,
      }),
      grant === "experience"
        ? textInput({ key: "reason", label: t("pool.experience.reason"), maxLength: 200, ...reason })
        : recipients(grant).length < FAN_MAIL_PLAYERS && notice(t("pool.fanMail.fewPlayers")),
      button({
        key: "confirm",
        label: t(`pool.${grant}.grant`),
        style: "primary",
        disabled,
        run: () => answer(move()),
      }),
    );
  });
}

export const askGift = (giver: GameActor): Promise<boolean> =>
  askMove(`gift-${giver.id}`, t("pool.fanMail.give"), (answer) => {
    const held = totalOf(giver, "fanMail");
    const others = playerCharacters().filter((actor) => playerOf(actor) !== playerOf(giver));
    const gift = (to: GameActor) =>
      button({
        key: `give-${to.id}`,
        label: to.name,
        style: "wide",
        disabled: held < 1 && t("pool.refusal.noFanMail"),
        run: () => answer(deedsMove([[giver, { type: "give", to: named(to), held }]])),
      });
    return section(text(t(others.length > 0 ? "pool.fanMail.giveHint" : "pool.contest.nobody")), others.map(gift));
  });

export function askFlaw(actors: readonly GameActor[]): Promise<boolean> {
  const chosen = textDraft("pool.flaw.actor");
  return askMove("flaw", t("pool.flaw.take"), (answer) => {
    const actor = actors.find(({ id }) => id === chosen.value) ?? actors[0];
    if (!actor) return null;
    const qualities = qualitiesOf(actor).map(qualityOf);
    const traits = [...qualities.flatMap((quality) => [quality, ...quality.aspects]), ...activeFlags(actor)];
    const blame = ({ name }: { name: string }, index: number) =>
      button({
        key: `trait-${index}`,
        label: name,
        style: "small",
        run: () => answer(deedsMove([[actor, { type: "flaw", trait: name }]])),
      });
    return section(
      text(t("pool.flaw.hint")),
      actors.length > 1 &&
        choice({
          key: "actor",
          label: t("pool.table.to"),
          value: actor.id,
          options: asOptions(actors),
          onChange: chosen.onChange,
        }),
      traits.length > 0
        ? labelled(t("pool.flaw.trait"), cluster(traits.map(blame)))
        : notice(t("pool.creation.noQuality")),
    );
  });
}

export function askRefresh(actors: readonly GameActor[]): Promise<boolean> {
  const absent = listDraft("pool.refresh.absent");
  const clearing = (actor: GameActor) => textDraft(`pool.refresh.${actor.id}`);
  const deed = (actor: GameActor): [GameActor, Deed] => {
    const item = heldStates(actor).find(({ id }) => id === clearing(actor).value)?.item;
    return [actor, { type: "refresh", pool: poolOf(actor), cleared: item ? recordOf(item) : null }];
  };
  const fields = (actor: GameActor) => {
    const states = heldStates(actor).flatMap(({ id, name, item }) => (item ? [{ value: id, label: name }] : []));
    const label = t("pool.refresh.gain", { name: actor.name, dice: refreshGain(poolOf(actor)) });
    const choices = [{ value: "", label: t("pool.refresh.keep") }, ...states];
    return states.length > 0
      ? select({ key: `clear-${actor.id}`, label, options: choices, ...clearing(actor) })
      : text(label, "muted");
  };
  return askMove("refresh", t("pool.refresh.name"), (answer) => {
    const present = actors.filter(({ id }) => actors.length === 1 || !absent.value.includes(id));
    return section(
      text(t("pool.refresh.hint", { dice: FILLS.fullPool })),
      actors.length > 1 &&
        multiChoice({
          key: "actor",
          label: t("pool.refresh.who"),
          options: asOptions(actors),
          value: present.map(({ id }) => id),
          onChange: (ids) => absent.onChange(actors.map(({ id }) => id).filter((id) => !ids.includes(id))),
        }),
      present.map(fields),
      button({
        key: "confirm",
        label: t("pool.refresh.confirm"),
        style: "primary",
        disabled: present.length === 0 && t("pool.refusal.nobodyChosen"),
        run: () => answer(deedsMove(present.map(deed))),
      }),
    );
  });
}
