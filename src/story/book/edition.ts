import { defineOnlyLog } from "../../play/log/only-log.ts";
import { editionProcedure, Edits, type EditionMove } from "../../rules/common/edition.ts";
import { StepIndex } from "../../rules/log/index.ts";

/** The log of the editing pass, which the table shares. */

/** What the title page of a book of several parts is kept under. */
export const CAMPAIGN = "campaign";

export const editionLog = defineOnlyLog(editionProcedure, {
  id: "story-edition",
  blank: {},
  explain: ({ code }) => code,
});

const index = new StepIndex<EditionMove, object>(({ move }) => (move ? [move.of] : []));

/** The edits to a scene, a part or the campaign. */
export const editsOf = (id: string): Edits => new Edits(index.of(editionLog.steps()).under(id));

/** Grows with every edit. */
export const editCount = (): number => editionLog.steps().length;
