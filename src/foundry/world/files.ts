import * as v from "valibot";
import { SYSTEM } from "../../world/system-id.ts";
import type { Files } from "../../world/world.ts";

/** Enough for the width of an A5 page at 300 dots to the inch. */
const LONGEST_SIDE = 1600;
/** A browser may still be reading the file after the click. */
const DOWNLOAD_MS = 60_000;

/** Foundry's `saveDataToFile` is documented for text alone, and an EPUB is not text. */
function save(data: string | Blob, type: string, name: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

async function shipped(path: string): Promise<Uint8Array> {
  const response = await fetch(`systems/${SYSTEM}/${path}`);
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Drawn afresh, so that it is of a kind that every e-reader shows, and no camera's notes leave the world with it. */
async function jpegOf(src: string): Promise<Uint8Array> {
  const image = new Image();
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject, src }));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser gives no canvas.");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
  return new Uint8Array(await jpeg.arrayBuffer());
}

async function upload(file: File): Promise<string | null> {
  const picker = foundry.applications.apps.FilePicker.implementation;
  const folder = `worlds/${game.world.id}/${SYSTEM}-pictures`;
  // It throws if the folder is there already. If it failed for another reason, so will the upload.
  await picker.createDirectory("data", folder).catch(() => null);
  const stored: unknown = await picker.upload("data", folder, file, {}, { notify: false });
  return v.is(v.object({ path: v.string() }), stored) ? stored.path : null;
}

export const files: Files = { save, copy: (text) => game.clipboard.copyPlainText(text), shipped, jpegOf, upload };
