import { castOf } from "../../../story/gm/party.ts";
import { eveningStory } from "../../../story/gm/story.ts";
import { smallButton } from "../../../ui/parts.ts";
import { playerCharacters } from "../data/players.ts";
import { t } from "../data/strings.ts";
import { buildRoll } from "../dialogs/roll.ts";
import { hiddenRollFollowUps } from "../play/hidden-payment.ts";
import { evening, resultSchema } from "../play/logs.ts";
import { startFollowUps } from "../play/rolling.ts";
import { sessionFollowUps } from "../play/sessions.ts";
import { tableFollowUps } from "../play/table.ts";
import { asks } from "./asks.ts";
import { answer, terms } from "./calls.ts";
import { factFollowUps } from "./results.ts";
import { describe } from "./results.ts";
import { role } from "./role.ts";
import { sides } from "./sides.ts";
import { castDetails, grantButtons, tools } from "./tools.ts";

export const { card, ...eveningViews } = eveningStory({
  evening,
  cover: "raven",
  party: playerCharacters,
  cast: () => castOf(evening, castDetails),
  role,
  tools,
  terms,
  answer,
  ownRoll: (actor) => smallButton("own-roll", t("pool.roll.build"), () => buildRoll(actor)),
  data: resultSchema,
  describe,
  asks,
  sides,
  sessionEnd: () => grantButtons("-last"),
  followUps: () => [
    ...startFollowUps(),
    ...hiddenRollFollowUps(),
    ...tableFollowUps(),
    ...factFollowUps(),
    ...sessionFollowUps(),
  ],
});
