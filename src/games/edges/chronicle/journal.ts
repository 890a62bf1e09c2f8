import pLimit from "p-limit";
import { flagsOf, trusted } from "../../../foundry/casts.ts";
import { whileConnected } from "../../../foundry/connection.ts";
import { update } from "../../../foundry/documents.ts";
import { addPage, sharedJournals } from "../../../foundry/adapters/journal.ts";
import { SYSTEM } from "../../../foundry/system-id.ts";
import { deriveId } from "../../../rules/log/index.ts";
import type { SceneLog } from "../scene/forms/form.ts";
import { markups, write } from "./formats.ts";
import { storyOf } from "./story.ts";

/** The readable chronicle: a page for each scene, which can always be written again from its log. */

const pagesOf = (sceneId: string) =>
  sharedJournals("chronicle")
    .flatMap((journal) => journal.pages.contents)
    .filter((page) => flagsOf(page).scene === sceneId)
    .sort((a, b) => (a.uuid < b.uuid ? -1 : 1));

async function writePage(log: SceneLog): Promise<void> {
  const [page] = pagesOf(log.id);
  // Not a hash of the text, or readers in different languages would keep rewriting each other's pages.
  const edition = deriveId(...log.steps.flatMap(({ id, text }) => [id, text]));
  const story = storyOf(log);
  const data = {
    name: story.title,
    text: { content: write(story, markups.html) },
    flags: { [SYSTEM]: { scene: log.id, edition } },
  };
  // Seconds, since Foundry sorts pages by a whole number.
  if (!page) await addPage("chronicle", () => ({ ...data, sort: Math.round((log.steps[0]?.at ?? 0) / 1000) }));
  else if (flagsOf(page).edition !== edition) await update(page, data);
}

const inTurn = pLimit(1);

export const writeUp = (logs: readonly SceneLog[]): Promise<void> =>
  inTurn(async () => {
    for (const log of logs) await writePage(log);
  });

/** Opens the journal at the last of these scenes, having brought their pages up to date. */
export async function readInJournal(logs: readonly SceneLog[]): Promise<void> {
  await writeUp(logs);
  // Two clients may each have written up the same scene. A copy that cannot be deleted must not stop the reader.
  for (const double of logs.flatMap(({ id }) => pagesOf(id).slice(1))) {
    await whileConnected(() => double.delete()).catch(console.warn);
  }
  const [page] = pagesOf(logs.at(-1)?.id ?? "");
  const sheet = trusted<{ render: (options: object) => Promise<unknown> } | undefined>(page?.parent?.sheet);
  await sheet?.render({ force: true, pageId: page?.id });
}
