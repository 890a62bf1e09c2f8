import { refOf } from "../../../play/actors.ts";
import { playerOf } from "../../../play/players.ts";
import type { TableMove } from "../../../rules/pool/index.ts";
import { listDraft, numberDraft, textDraft } from "../../../ui/drafts.ts";
import { multiChoice, numberInput, textInput } from "../../../ui/fields.ts";
import { button, notice, section, text } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { named, totalOf } from "../data/character.ts";
import { options } from "../data/options.ts";
import { playerCharacters } from "../data/players.ts";
import { t, titled } from "../data/strings.ts";
import { tableState } from "../play/logs.ts";
import { currentSession, recipients, suggested, type Grant } from "../play/sessions.ts";
import { actionsMove } from "../play/table.ts";
import { askMove, asOptions } from "./ask-move.ts";

const FAN_MAIL_PLAYERS = 3;

export function askGrant(grant: Grant): Promise<boolean> {
  const due = suggested(grant);
  const chosen = listDraft(`pool.${grant}.actors`, due.actors.map(refOf));
  const amount = numberDraft(`pool.${grant}.amount`, due.amount || 1);
  const reason = textDraft(`pool.${grant}.reason`);
  // A dialog that was cancelled keeps its words, but its amount and recipients are suggested anew.
  if (!world.screen.isWindowOpen(`pool-${grant}`)) for (const stale of [chosen, amount]) stale.clear();
  return askMove(grant, t(`pool.${grant}.grant`), (answer) => {
    const actors = playerCharacters()
      .filter((actor) => chosen.value.includes(refOf(actor)))
      .map(named);
    const move = (): TableMove => {
      const given = { actors, amount: amount.value, grants: tableState().grants, session: currentSession()?.number };
      if (grant === "experience") return { type: "award", ...given, reason: reason.value.trim() };
      return { type: "fanMail", ...given, ownDie: options.get().ownFanDie };
    };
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
        disabled: actors.length === 0 && t("pool.refusal.nobodyChosen"),
        run: () => answer(move()),
      }),
    );
  });
}

export const askGift = (giver: GameActor): Promise<boolean> =>
  askMove(`gift-${refOf(giver)}`, titled(t("pool.fanMail.give"), giver), (answer) => {
    const held = totalOf(giver, "fanMail");
    const others = playerCharacters().filter((actor) => playerOf(actor) !== playerOf(giver));
    const gift = (to: GameActor) =>
      button({
        key: `give-${refOf(to)}`,
        label: to.name,
        style: "wide",
        disabled: held < 1 && t("pool.refusal.noFanMail"),
        run: () => answer(actionsMove([[giver, { type: "give", to: named(to), held }]])),
      });
    return section(text(t(others.length > 0 ? "pool.fanMail.giveHint" : "pool.fanMail.nobody")), others.map(gift));
  });
