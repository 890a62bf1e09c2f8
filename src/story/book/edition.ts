import { defineLog } from "../../play/log/define-log.ts";
import type { PlayOptions } from "../../play/log/log.ts";
import { refuse } from "../../ui/notify.ts";
import { editionProcedure, Edits, type EditionMove } from "../../rules/common/edition.ts";
import { StepIndex } from "../../rules/log/index.ts";

/** The log of the editing pass, which the table shares. */

const EDITION_ID = "story-edition";
/** What the title page of a book of several parts is kept under. */
export const CAMPAIGN = "campaign";

export const editionLog = defineLog(editionProcedure, { singleton: EDITION_ID, explain: ({ code }) => code });

const index = new StepIndex<EditionMove, object>(({ move }) => (move ? [move.of] : []));
const steps = () => editionLog.get(EDITION_ID)?.steps ?? [];

/** The edits to a scene, a part or the campaign. */
export const editsOf = (id: string): Edits => new Edits(index.of(steps()).under(id));

/** Grows with every edit. */
export const editCount = (): number => steps().length;

export const edit = async (move: EditionMove, options?: PlayOptions): Promise<boolean> =>
  editionLog.get(EDITION_ID)?.play(move, options) ?? refuse(editionLog.problem(EDITION_ID) ?? "");
