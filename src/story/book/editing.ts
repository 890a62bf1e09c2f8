import { refuse } from "../../ui/notify.ts";
import { numberDraft, type Draft } from "../../ui/drafts.ts";
import { select } from "../../ui/fields.ts";
import { cluster, part, smallButton, type Content } from "../../ui/parts.ts";
import type { Edits } from "../../rules/common/edition.ts";
import type { Scene, Volume } from "../model.ts";
import { pacer } from "../pacing.ts";
import { itemsIn } from "../sequence.ts";
import { POSTS_AT_ONCE, SCENES_AT_ONCE, type Reading } from "../window/reading.ts";
import { chapterForm, frontForm } from "./editing-forms.ts";
import { editCount, editsOf } from "./edition.ts";
import type { Proof } from "./proof.ts";
import { piecesOf, tookPlace, type Piece } from "./prose.ts";
import { t } from "./strings.ts";

/** The editing pass: a page of the story window, with the book beside it. */

/** In place of a scene's place: the cover, the cast and the other pages round the chapters. */
const FRONT = -1;

const startIn = (scene: Scene) => numberDraft(`book.start.${scene.id}`);

/** Goes to the next chapter that has a gap, and on from the first once past the last. */
async function findGap({ scenes }: Volume, place: Draft<number>): Promise<unknown> {
  const pace = pacer();
  for (let step = 1; step <= scenes.length; step++) {
    const next = (place.value + step) % scenes.length;
    const scene = scenes.at(next);
    const pieces = scene && tookPlace(scene) ? [...piecesOf(scene, editsOf(scene.id))] : [];
    const gap = pieces.findIndex(({ is, isOmitted }) => is === "gap" && !isOmitted);
    if (scene && gap >= 0) {
      startIn(scene).onChange(gap - (gap % POSTS_AT_ONCE));
      return place.onChange(next);
    }
    await pace();
  }
  return refuse(t("book.editing.noGaps"));
}

function chapterPicker({ scenes }: Volume, place: Draft<number>): Content {
  const start = Math.max(0, place.value - SCENES_AT_ONCE);
  const near = itemsIn(scenes, start, start + 2 * SCENES_AT_ONCE + 1).map(({ id, title }, offset) => ({
    value: start + offset,
    label: editsOf(id).line("title") || title,
  }));
  const options = [{ value: FRONT, label: t("book.editing.front") }, ...near];
  return select({ ...place, key: "chapter", label: t("book.editing.chapter"), hideLabel: true, options });
}

/** The printed piece nearest to the last edit, so that the pages beside it open there and not at their top. */
function bookmarkIn(pieces: Piece[], { lastPost }: Edits): string | undefined {
  const edited = pieces.findLastIndex(
    (piece) => piece.id === lastPost || ("after" in piece && piece.after === lastPost),
  );
  return pieces.slice(0, edited + 1).findLast((piece) => "words" in piece && !piece.isOmitted)?.id;
}

export function editingPage(reading: Reading, proof: Proof, download: () => unknown): Content {
  const { volume } = reading;
  const place = numberDraft(`book.chapter.${volume.id}`, FRONT);
  const scene = place.value === FRONT ? undefined : volume.scenes.at(place.value);
  const chapter = scene && { volume, scene, edits: editsOf(scene.id), partEdits: editsOf(volume.id) };
  const pieces = chapter ? [...piecesOf(chapter.scene, chapter.edits)] : [];
  const words = pieces.map((piece) => ("words" in piece ? piece.words.text : ""));
  const version = JSON.stringify([volume.id, volume.scenes.length, scene?.id, scene?.status, editCount(), words]);
  const isLast = place.value >= volume.scenes.length - 1;
  return part("story/book-editing", {
    title: t("book.editing.page"),
    hint: t("book.editing.hint"),
    bar: cluster(
      chapterPicker(volume, place),
      !isLast && smallButton("next-chapter", t("book.editing.next"), () => place.onChange(place.value + 1)),
      smallButton("next-gap", t("book.editing.nextGap"), () => findGap(volume, place)),
      smallButton("book-download", t("book.editing.download"), download),
    ),
    form: chapter ? chapterForm(chapter, pieces, startIn(chapter.scene)) : frontForm(reading),
    proofTitle: t("book.editing.proof"),
    address: proof.addressOf(volume, scene, version, chapter && bookmarkIn(pieces, chapter.edits)),
  });
}
