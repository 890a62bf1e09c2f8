import { MAX_NARRATION } from "../../rules/log/index.ts";
import { textArea } from "../../ui/fields.ts";
import { cluster, section, smallButton, text, type Content } from "../../ui/parts.ts";
import type { Known } from "../model.ts";
import { asEdited, isErased } from "../people/known.ts";
import { mapped, type Sequence } from "../sequence.ts";
import type { EveningViews, ScreenViews } from "./contract.ts";
import { speakAs } from "./mode.ts";
import { outlineOf, peopleMet, personIn, personMet, type MetPerson } from "./outline.ts";
import type { CampaignPart } from "./parts.ts";
import { speakerOf } from "./posts.ts";
import { keepSecret, secretMark, secretOf } from "./secrets.ts";
import { t } from "./strings.ts";
import { askWhomToTell, whoKnows } from "./telling.ts";

/** What a game with a GM adds to the pages of people and places. */

const asMet = (views: EveningViews, person: MetPerson): Known => ({ ...person, ...speakerOf(views, person) });

export const meetings = (views: EveningViews): Sequence<Known> =>
  mapped(outlineOf(views.evening).places("meet"), (place) => {
    const person = personIn(views.evening.log?.steps[place]);
    return person && asMet(views, person);
  });

export const pageOf = (views: EveningViews, person: MetPerson): Known => asEdited(asMet(views, person));

/** Those met in one part, or in any, as their pages now have them. */
export const peopleIn = (views: EveningViews, part?: CampaignPart): Known[] =>
  peopleMet(views.evening, part).flatMap((person) => (isErased(person) ? [] : pageOf(views, person)));

export function behindPage(views: ScreenViews, { id, name }: Known): Content {
  const { evening } = views;
  const [secret, mark] = [secretOf(evening, id), secretMark(id)];
  return section(
    textArea({
      key: "known-secret",
      label: t("evening.prep.field.secret"),
      rows: 3,
      maxLength: MAX_NARRATION,
      value: secret,
      onChange: (typed) => keepSecret(evening, id, typed),
    }),
    cluster(
      personMet(evening, id) && smallButton("known-speak", t("evening.prep.speak"), () => speakAs(views, id)),
      secret && smallButton("known-tell", t("evening.tell.secret"), () => askWhomToTell(evening, mark, name, secret)),
      text(whoKnows(evening, mark) ?? "", "muted"),
    ),
  );
}
