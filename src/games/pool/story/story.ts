import { isInSession } from "../../../rules/pool/table.ts";
import { castOf } from "../../../story/gm/party.ts";
import { eveningStory } from "../../../story/gm/story.ts";
import { button } from "../../../ui/parts.ts";
import { playerCharacters } from "../data/players.ts";
import { t } from "../data/strings.ts";
import { buildRoll } from "../dialogs/roll.ts";
import { evening, toldSchema } from "../play/evening.ts";
import { playAtTable, sessionMove, tableState } from "../play/table-log.ts";
import { describe } from "./accounts.ts";
import { asks } from "./asks.ts";
import { answer, terms } from "./calls.ts";
import { role } from "./role.ts";
import { castDetails, grantButtons, tools } from "./tools.ts";

export const { card, ...eveningViews } = eveningStory({
  evening,
  title: () => t("pool.title"),
  premise: () => t("pool.blurb"),
  palette: "dusk",
  cover: "raven",
  party: playerCharacters,
  cast: () => castOf(evening, castDetails),
  role,
  tools,
  terms,
  answer,
  ownRoll: (actor) =>
    button({ key: "own-roll", label: t("pool.roll.build"), style: "small", run: () => buildRoll(actor) }),
  data: toldSchema,
  describe,
  asks,
  sessionEnd: () => grantButtons("-last"),
  // The rules time a session, and allow retraining only between two.
  onSession: async (change) =>
    isInSession(tableState()) === (change === "end") && playAtTable(sessionMove(change === "end" ? "end" : "start")),
});
