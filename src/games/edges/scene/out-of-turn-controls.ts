import { amGM, myId } from "../../../play/people.ts";
import { publicRollHint } from "../../../play/rolls.ts";
import type { Participant, SceneMove } from "../../../rules/edges/scene/index.ts";
import { ask, confirm } from "../../../ui/dialogs.ts";
import { check } from "../../../ui/fields.ts";
import { listOf } from "../../../ui/i18n.ts";
import { button, cluster, labelled, notice, section, type Content } from "../../../ui/parts.ts";
import type { SceneLog } from "../play/scene-log.ts";
import { t } from "../play/strings.ts";
import { skipPlayer } from "./play.ts";
import { playerIn } from "./scene-text.ts";
import * as rules from "../../../rules/edges/scene/index.ts";

/** What a player can do out of turn: say things ahead, undo a mistake, or get past an absence. */

const host = () => amGM() || undefined;

function standingOrders(log: SceneLog, { id, figure, orders, placed }: Participant): Content {
  const { round, moved } = log.state;
  const hasStaked = round === "stakes" ? moved.includes(id) : round === "climax";
  const order = (name: "noStakes" | "keepBest") =>
    check({
      key: `${name}-${id}`,
      label: t(`edges.scene.more.${name}`),
      value: orders[name],
      onChange: (value) => log.play({ kind: "orders", part: id, ...orders, [name]: value }),
    });
  const isAhead = rules.kindRules(log.state).isContested && round !== "peace" && !placed;
  return (
    isAhead &&
    labelled(t("edges.scene.more.orders", { name: figure.name }), !hasStaked && order("noStakes"), order("keepBest"))
  );
}

function skipButton(log: SceneLog, player: string): Content {
  const name = { player: playerIn(log.state, player) };
  const label = t("edges.scene.more.skip", name);
  const run = async () => (await confirm(label, t("edges.scene.more.skipAsk", name), label)) && skipPlayer(log, player);
  const rollsOpenly = rules.diceForSkip(log.state, player) > 0 && !rules.isSealedRound(log.state);
  return button({
    key: rules.isByPost(log.state) ? `scene-skip-${player}` : "scene-skip",
    label,
    hint: rollsOpenly ? publicRollHint() : "",
    run,
  });
}

async function handOver(log: SceneLog): Promise<unknown> {
  const scene = log.state;
  const move = await ask<SceneMove>({
    id: "hand-over",
    title: t("edges.scene.more.handOver"),
    present: (answer) =>
      section(
        scene.parts.map((held) => {
          const { id: part, figure, player } = held;
          const offer = (to: string) =>
            button({
              key: `hand-${part}-${to}`,
              label: `→ ${playerIn(scene, to)}`,
              hint: rules.leavesUnopposed(scene, held, to) ? t("edges.scene.more.unopposed") : undefined,
              run: () => answer({ kind: "handOver", part, to, host: host() }),
            });
          const others = scene.opening.players.filter(({ id }) => id !== player);
          return labelled(`${figure.name} · ${playerIn(scene, player)}`, cluster(others.map(({ id }) => offer(id))));
        }),
      ),
  });
  return move && log.play(move);
}

function abandonButton(log: SceneLog): Content {
  const scene = log.state;
  const vote = (agree: boolean) => log.play({ kind: "abandon", agree, host: host() });
  const shared = { key: "scene-abandon" } as const;
  if (!amGM() && !rules.speakers(scene).includes(myId())) return null;
  const lacking = amGM() ? [] : rules.consentLacking(scene, myId()).map((player) => playerIn(scene, player));
  if (lacking.length > 0 && scene.leaving.includes(myId())) {
    return button({ ...shared, label: t("edges.scene.more.stay"), run: () => vote(false) });
  }
  const label = t("edges.scene.more.abandon");
  return button({
    ...shared,
    label,
    hint: lacking.length > 0 ? t("edges.scene.more.abandonNeeds", { names: listOf(lacking) }) : undefined,
    run: async () =>
      (lacking.length > 0 ||
        (await confirm(
          label,
          t(rules.standsIfAbandoned(scene) ? "edges.scene.more.abandonStands" : "edges.scene.more.abandonAsk"),
          label,
        ))) &&
      vote(true),
  });
}

export function abandonRequest(log: SceneLog): Content {
  const names = listOf(log.state.leaving.map((player) => playerIn(log.state, player)));
  return names && [notice(t("edges.scene.more.abandonAsked", { names }), "warning"), abandonButton(log)];
}

export function outOfTurnControls(log: SceneLog): Content {
  const scene = log.state;
  const me = myId();
  if (scene.result || !(amGM() || rules.isAtTable(scene, me))) return null;
  return [
    scene.parts.map((part) => part.player === me && !rules.isByPost(scene) && standingOrders(log, part)),
    cluster(
      rules.awaitedPlayers(scene).map((player) => player !== me && skipButton(log, player)),
      scene.opening.players.length > 1 &&
        button({ key: "scene-hand-over", label: t("edges.scene.more.handOver"), run: () => handOver(log) }),
      scene.leaving.length === 0 && abandonButton(log),
    ),
  ];
}
