import { openSheet } from "../../../play/actors.ts";
import { theGMs, whoPlays } from "../../../play/asks.ts";
import { actorsOf } from "../../../play/game.ts";
import { playerOf } from "../../../play/players.ts";
import type { Ask } from "../../../play/waiting.ts";
import type { GameActor } from "../../../world/records.ts";
import { isReady, mustPickBuild, openChapter } from "../character.ts";
import { characterData } from "../data.ts";
import { openExchange, undeclared } from "../logs.ts";
import { t } from "../strings.ts";

const onSheet = (actor: GameActor, kind: "create" | "grow" | "lesson", who: string[]): Ask => ({
  id: `${kind}-${actor.id}`,
  who,
  about: t(`afterPie.panel.attention.${kind}`),
  blocks: false,
  since: null,
  open: () => openSheet(actor),
});

export function asks(): Ask[] {
  const [all, exchange] = [actorsOf("afterPie"), openExchange()];
  const played = all.filter(playerOf);
  return [
    ...played.filter((actor) => !isReady(actor)).map((actor) => onSheet(actor, "create", whoPlays(actor))),
    ...(exchange ? undeclared(exchange) : []).map((actor) => ({
      id: `${exchange?.id}-${actor.id}`,
      who: whoPlays(actor),
      about: t("afterPie.panel.attention.blow"),
      blocks: true,
      since: exchange?.steps[0]?.at ?? null,
    })),
    ...played
      .filter((actor) => openChapter(actor) || mustPickBuild(actor))
      .map((actor) => onSheet(actor, "grow", whoPlays(actor))),
    ...all
      .filter((actor) => Object.keys(characterData.read(actor).lessons).length > 0)
      .map((actor) => onSheet(actor, "lesson", theGMs())),
  ];
}
