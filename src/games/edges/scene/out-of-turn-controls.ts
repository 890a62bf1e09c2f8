import { listOf } from "../../../foundry/i18n.ts";
import { refuse } from "../../../foundry/notify.ts";
import { amGM, myId } from "../../../foundry/users.ts";
import { ask, confirm } from "../../../foundry/view/dialogs.ts";
import { check } from "../../../foundry/view/fields.ts";
import { button, cluster, details, labelled, section, type Content } from "../../../foundry/view/parts.ts";
import * as rules from "../../../rules/edges/scene/index.ts";
import type { Participant, SceneMove } from "../../../rules/edges/scene/index.ts";
import { oddsSwitch } from "../odds-switch.ts";
import type { SceneLog } from "./forms/form.ts";
import { narrationBox } from "./narration.ts";
import { rollAndPlay } from "./play.ts";
import { t } from "./strings.ts";
import { playerName } from "./scene-text.ts";

/** What a player can do out of turn: say things ahead, undo a mistake, or get past an absence. */

const host = () => amGM() || undefined;

function sayOutOfTurn(log: SceneLog): Content {
  const text = log.narration.value;
  const disabled = !text.trim() && t("edges.scene.more.sayEmpty");
  const run = () => log.play({ kind: "say" }, { text });
  return button({ key: "scene-say", label: t("edges.scene.more.say"), style: "wide", disabled, run });
}

function standingOrders(log: SceneLog, { id, figure, orders, placed }: Participant): Content {
  const { round, turn, parts } = log.state;
  const hasStaked = round === "stakes" ? parts.findIndex((part) => part.id === id) < turn : round === "climax";
  const order = (name: keyof Participant["orders"]) =>
    check({
      key: `${name}-${id}`,
      label: t(`edges.scene.more.${name}`),
      value: orders[name],
      onChange: (value) => log.play({ kind: "orders", part: id, ...orders, [name]: value }),
    });
  const isAhead = rules.isFaceOff(log.state) && round !== "peace" && !placed;
  return (
    isAhead &&
    labelled(t("edges.scene.more.orders", { name: figure.name }), !hasStaked && order("noStakes"), order("keepBest"))
  );
}

function skipButton(log: SceneLog, player: string): Content {
  const name = { player: playerName(log.state, player) };
  const label = t("edges.scene.more.skip", name);
  const move = (dice: number[]): SceneMove => ({ kind: "skip", player, dice, host: host() });
  const run = async () =>
    (await confirm(label, t("edges.scene.more.skipAsk", name), label)) &&
    rollAndPlay(log, rules.diceForSkip(log.state), move);
  return button({ key: "scene-skip", label, style: "wide", run });
}

async function handOver(log: SceneLog): Promise<unknown> {
  const scene = log.state;
  const move = await ask<SceneMove>({
    id: "hand-over",
    title: t("edges.scene.more.handOver"),
    present: (answer) =>
      section(
        scene.parts.map(({ id: part, figure, player }) => {
          const offer = (to: string) =>
            button({
              key: `hand-${part}-${to}`,
              label: `→ ${playerName(scene, to)}`,
              run: () => answer({ kind: "handOver", part, to, host: host() }),
            });
          const others = scene.opening.players.filter(({ id }) => id !== player);
          return labelled(`${figure.name} · ${playerName(scene, player)}`, cluster(others.map(({ id }) => offer(id))));
        }),
      ),
  });
  return move && log.play(move);
}

export function abandonButton(log: SceneLog): Content {
  const scene = log.state;
  const vote = (agree: boolean) => log.play({ kind: "abandon", agree, host: host() });
  const shared = { key: "scene-abandon", style: "wide" } as const;
  if (!amGM() && !rules.speakers(scene).includes(myId())) return null;
  const lacking = amGM() ? [] : rules.consentLacking(scene, myId()).map((player) => playerName(scene, player));
  if (lacking.length > 0 && scene.leaving.includes(myId())) {
    return button({ ...shared, label: t("edges.scene.more.stay"), run: () => vote(false) });
  }
  const label = t("edges.scene.more.abandon");
  return button({
    ...shared,
    label,
    hint: lacking.length > 0 ? t("edges.scene.more.abandonNeeds", { names: listOf(lacking) }) : undefined,
    run: async () =>
      (lacking.length > 0 || (await confirm(label, t("edges.scene.more.abandonAsk"), label))) && vote(true),
  });
}

/** `isLast` is asked again after the question, since the next scene may have begun meanwhile. */
export function revertControl(log: SceneLog, isLast: () => boolean): Content {
  const move: SceneMove = { kind: "revert", host: host() };
  const label = t("edges.scene.more.revert");
  const run = async () =>
    (await confirm(label, t("edges.scene.more.revertAsk"), label)) &&
    (isLast() ? log.play(move) : refuse(t("edges.scene.more.revertLate")));
  return isLast() && !log.whyNot(move) && button({ key: "scene-revert", label, style: "quiet", run });
}

export function remedies(log: SceneLog, hasForm: boolean): Content {
  const scene = log.state;
  const me = myId();
  const awaited = rules.waitingFor(scene)?.player;
  if (!awaited || !(amGM() || rules.isAtTable(scene, me))) return null;
  return section(
    log.mayTakeBack &&
      button({
        key: "scene-take-back",
        label: t("edges.scene.more.takeBack"),
        style: "quiet",
        run: () => log.takeBack(),
      }),
    details(
      "scene-more",
      t("edges.scene.more.title"),
      rules.speakers(scene).includes(me) && [!hasForm && narrationBox(log), sayOutOfTurn(log)],
      scene.parts.map((part) => part.player === me && standingOrders(log, part)),
      oddsSwitch(),
      awaited !== me && skipButton(log, awaited),
      scene.opening.players.length > 1 &&
        button({
          key: "scene-hand-over",
          label: t("edges.scene.more.handOver"),
          style: "wide",
          run: () => handOver(log),
        }),
      scene.leaving.length === 0 && abandonButton(log),
    ),
  );
}
