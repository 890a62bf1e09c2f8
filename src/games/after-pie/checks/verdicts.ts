import { actorByRef } from "../../../play/actors.ts";
import { theGMs } from "../../../play/asks.ts";
import { amGM } from "../../../play/people.ts";
import type { Ask } from "../../../play/waiting.ts";
import { composer } from "../../../story/composer.ts";
import { isRecorded, outlineOf } from "../../../story/gm/outline.ts";
import { t as shared } from "../../../story/gm/strings.ts";
import { cluster, smallButton, type Content } from "../../../ui/parts.ts";
import { evening, resultUnder, type Attempt } from "../logs.ts";
import { t } from "../strings.ts";
import { isLearnt, learn, lessonsOf } from "./lessons.ts";
import { outcomeOf, summaryOf, verdictKey } from "./outcome.ts";

/** A check with no target is a success or a failure when the GM says so. */

export const awaitsVerdict = (attempt: Attempt): boolean => !outcomeOf(attempt) && isRecorded(evening, attempt.id);

function judge(attempt: Attempt, success: boolean): Promise<boolean> {
  const actor = actorByRef(attempt.actor);
  const earnsPoint = success && !!actor && lessonsOf(attempt).includes("point") && !isLearnt(actor, attempt, "point");
  return evening.record({
    key: verdictKey(attempt),
    decides: attempt.id,
    data: { is: "verdict", success, check: attempt.id, earnsPoint },
    effects: earnsPoint ? learn(actor, attempt, ["point"]).effects : [],
  });
}

/** `place` tells the copies in one window apart. */
export function verdictButtons(attempt: Attempt, place = attempt.id): Content {
  const verdictButton = (verdict: "success" | "failure") =>
    smallButton(`judge-${verdict}-${place}`, t(`afterPie.verdict.${verdict}`), () =>
      judge(attempt, verdict === "success"),
    );
  return amGM() && awaitsVerdict(attempt) && [verdictButton("success"), verdictButton("failure")];
}

const verdictForm = (attempt: Attempt): Content =>
  composer({
    title: attempt.actorName,
    prompt: summaryOf(attempt),
    body: cluster(verdictButtons(attempt, "asked")),
    links: [
      {
        key: "let-pass",
        label: shared("evening.letPass"),
        run: () => evening.play({ type: "letPass", result: attempt.id }),
      },
    ],
  });

export const verdictAsks = (): Ask[] =>
  evening.state.undecided.flatMap((key) => {
    const result = resultUnder(`result ${key}`);
    if (result?.is !== "check") return [];
    const { attempt } = result;
    return {
      id: verdictKey(attempt),
      who: theGMs(),
      about: t("afterPie.panel.attention.verdict"),
      detail: `${attempt.actorName}: ${summaryOf(attempt)}`,
      blocks: false,
      since: outlineOf(evening).last(`result ${key}`)?.at ?? null,
      form: () => verdictForm(attempt),
      // The form in which the GM tells what comes of the check has the same buttons.
      isPutOff: true,
    };
  });
