import * as v from "valibot";
import { publicRollHint } from "../../../play/rolls.ts";
import { ask } from "../../../ui/dialogs.ts";
import { draft, textDraft } from "../../../ui/drafts.ts";
import { choice, textInput } from "../../../ui/fields.ts";
import { button, section } from "../../../ui/parts.ts";
import { t } from "../play/strings.ts";
import { askFate } from "./fate.ts";
/** The yes-or-no question. */

const ODDS = ["unlikely", "even", "likely"] as const;

export function openQuestion(): Promise<unknown> {
  const question = textDraft("edges.question");
  const odds = draft("edges.question.odds", v.picklist(ODDS), "even");
  return ask({
    id: "question",
    title: t("edges.fate.ask"),
    present(done) {
      const run = async () => {
        if (!question.value.trim() || !(await askFate(question.value, odds.value))) return;
        question.clear();
        await done(true);
      };
      const options = ODDS.map((value) => ({ value, label: t(`edges.fate.odds.${value}`) }));
      return section(
        textInput({ ...question, key: "question", label: t("edges.fate.askLabel"), maxLength: 500, onEnter: run }),
        choice({ ...odds, key: "odds", label: t("edges.fate.askOdds"), options }),
        button({
          key: "confirm",
          label: t("edges.fate.askRoll"),
          hint: publicRollHint(),
          style: "primary",
          disabled: !question.value.trim() && t("edges.table.needsWords"),
          run,
        }),
      );
    },
  });
}
