import { actorById, type GameActor } from "../../foundry/documents.ts";
import { actorsOf, myCharacters } from "../../foundry/game.ts";
import { listOf } from "../../foundry/i18n.ts";
import { defineLog } from "../../foundry/log/define-log.ts";
import type { Log } from "../../foundry/log/log.ts";
import { playedByMe } from "../../foundry/table/characters.ts";
import { amGM, myId } from "../../foundry/users.ts";
import { numberDraft, textDraft } from "../../foundry/view/drafts.ts";
import { numberInput, select } from "../../foundry/view/fields.ts";
import { button, cluster, header, row, section, text, type Content } from "../../foundry/view/parts.ts";
import { orderBlows, type Blow } from "../../rules/after-pie/blow-order.ts";
import { blows, type BlowsMove, type BlowsState } from "../../rules/after-pie/blows.ts";
import { isReady, reserveOf } from "./character.ts";
import { characterData } from "./data.ts";
import { line } from "./parts.ts";
import { t } from "./strings.ts";
import { explain } from "./wording.ts";

type Exchange = Log<BlowsMove, BlowsState>;

const blowOf = (log: Exchange, actor: GameActor) => log.state.blows.find((blow) => blow.actor === actor.id);

/** The heroes who have declared nothing yet. The exchange need not wait for them. */
export const undeclared = (log: Exchange): GameActor[] =>
  actorsOf("afterPie").filter((actor) => isReady(actor) && !characterData.read(actor).monster && !blowOf(log, actor));

function order({ blows: declared }: BlowsState, control?: (blow: Blow) => Content): Content {
  const ordered = orderBlows(declared);
  return ordered.map((blow) =>
    row({
      lead: text(String(blow.place), "muted"),
      label: blow.name,
      note: ordered.filter(({ place }) => place === blow.place).length > 1 ? t("afterPie.blows.together") : undefined,
      aside: [text(t("afterPie.blows.cost", { cost: blow.cost })), control?.(blow)],
    }),
  );
}

function declaration(log: Exchange): Content {
  const mine = myCharacters("afterPie").filter(isReady);
  const [who, cost] = [textDraft("afterPie.blows.actor"), numberDraft("afterPie.blows.cost", 1)];
  const played = playedByMe("afterPie").filter(isReady);
  const actor =
    mine.find(({ id }) => id === who.value) ?? played.find((one) => !blowOf(log, one)) ?? played[0] ?? mine[0];
  if (!actor) return null;
  const { max, spent } = reserveOf(actor);
  const declared = blowOf(log, actor);
  const stamina = Math.max(0, Math.min(max, max - spent + (declared?.cost ?? 0)));
  const options = mine.map(({ id, name }) => ({ value: id, label: name }));
  return section(
    line(
      mine.length > 1 && select({ key: "fighter", label: t("afterPie.blows.who"), ...who, value: actor.id, options }),
      numberInput({ key: "blow-cost", label: t("afterPie.blows.spend", { stamina }), ...cost, min: 1, max: 999 }),
    ),
    button({
      key: "declare",
      label: t(declared ? "afterPie.blows.change" : "afterPie.blows.declare"),
      style: declared ? "wide" : "primary",
      disabled: stamina === 0 && t("afterPie.blows.exhausted"),
      run: async () =>
        (await log.play({ type: "declare", actor: actor.id, name: actor.name, cost: cost.value, stamina })) &&
        who.clear(),
    }),
  );
}

export function liveBlows(log: Exchange): Content {
  if (log.closed) return null;
  const waiting = undeclared(log).map(({ name }) => name);
  const withdraw = ({ actor, name }: Blow) =>
    (amGM() || actorById(actor)?.isOwner) &&
    button({
      key: `withdraw-${actor}`,
      label: "✕",
      title: t("afterPie.blows.withdraw", { name }),
      style: "small",
      run: () => log.play({ type: "withdraw", actor }),
    });
  const leads = amGM() || log.steps[0]?.by === myId();
  // Once everyone has declared, nobody needs to wait for whoever opened the card.
  const mayStrike = leads || (waiting.length === 0 && myCharacters("afterPie").length > 0);
  return [
    section(
      order(log.state, withdraw),
      text(
        waiting.length > 0 ? t("afterPie.blows.waiting", { names: listOf(waiting) }) : t("afterPie.blows.ready"),
        "muted",
      ),
    ),
    declaration(log),
    mayStrike &&
      section(
        button({
          key: "strike",
          label: t("afterPie.blows.strike"),
          style: waiting.length === 0 ? "primary" : "wide",
          disabled: log.whyNot({ type: "strike" }),
          run: () => log.play({ type: "strike" }),
        }),
        leads &&
          cluster(
            button({
              key: "call-off",
              label: t("afterPie.blows.cancel"),
              style: "quiet",
              run: () => log.play({ type: "cancel" }),
            }),
          ),
      ),
  ];
}

export const blowsHeader = (): Content =>
  header({ title: t("afterPie.blows.title"), subtitle: t("afterPie.blows.rule") });

export const exchanges = defineLog(blows, {
  explain,
  card: {
    summary(_log, { move, after }) {
      if (!move) return t("afterPie.blows.title");
      if (move.type === "cancel") return t("afterPie.blows.cancelled");
      const lines = orderBlows(after.blows).map(
        ({ place, name, cost }) => `${place}. ${name}: ${t("afterPie.blows.cost", { cost })}`,
      );
      // Declarations only change the open card.
      return move.type === "strike" ? [t("afterPie.blows.struck"), ...lines].join("\n") : null;
    },
    record(_log, { move, after }) {
      if (!move) return blowsHeader();
      if (move.type === "cancel") return section(text(t("afterPie.blows.cancelled"), "muted"));
      return [header({ title: t("afterPie.blows.struck") }), section(order(after))];
    },
    live: liveBlows,
  },
});

export const openExchange = (): Exchange | undefined => exchanges.all().findLast(({ closed }) => !closed);
