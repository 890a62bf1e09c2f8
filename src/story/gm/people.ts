import { MAX_NARRATION } from "../../rules/log/index.ts";
import { textArea } from "../../ui/fields.ts";
import { button, cluster, section, text, type Content } from "../../ui/parts.ts";
import type { Known } from "../model.ts";
import type { Sequence } from "../sequence.ts";
import type { EveningViews } from "./contract.ts";
import { speakAs } from "./mode.ts";
import { outlineOf, personMet } from "./outline.ts";
import { speakerOf } from "./posts.ts";
import { keepSecret, secretMark, secretOf } from "./secrets.ts";
import { t } from "./strings.ts";
import { askWhomToTell, whoKnows } from "./telling.ts";

/** What a game with a GM adds to the pages of people and places. */

/** One for each meeting, so someone who returns comes again. */
export function peopleKnown(views: EveningViews): Sequence<Known> {
  const { evening } = views;
  const places = outlineOf(evening).places("meet");
  return {
    length: places.length,
    at(place) {
      const move = evening.log?.steps[places[place] ?? -1]?.move;
      return move?.type === "meet" ? { ...move.person, ...speakerOf(views, move.person) } : undefined;
    },
  };
}

export function behindPage({ evening }: EveningViews, { id, name }: Known): Content {
  const [secret, mark] = [secretOf(evening, id), secretMark(id)];
  const small = (key: string, label: string, run: () => unknown) => button({ key, label, style: "small", run });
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
      personMet(evening, id) && small("known-speak", t("evening.prep.speak"), () => speakAs(evening, id)),
      secret && small("known-tell", t("evening.tell.secret"), () => askWhomToTell(evening, mark, name, secret)),
      text(whoKnows(evening, mark) ?? "", "muted"),
    ),
  );
}
