import type { Plugin } from "vite";

/**
 * Chromium remembers that an `import()` failed until the page is reloaded, so a second try needs another address. Only
 * the bundler knows a chunk's address, which is why this is done here and not at the call.
 */
const RETRYING_IMPORT = `
const $chunks = new Map();
function $chunk(path) {
  const tryAgain = async () => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return import(path + "?retry=" + Date.now());
  };
  const giveUp = (error) => {
    $chunks.delete(path);
    throw error;
  };
  if (!$chunks.has(path)) $chunks.set(path, import(path).catch(tryAgain).catch(giveUp));
  return $chunks.get(path);
}`;

/** A chunk that fails to load is tried once more a second later, and again whenever it is next asked for. */
export const retryChunks = (): Plugin => ({
  name: "grani-retry-chunks",
  renderChunk(code, { dynamicImports }) {
    if (dynamicImports.length === 0) return null;
    // The new name is as long as `import`, so source maps stay true.
    return { code: code.replaceAll('import("./', '$chunk("./') + RETRYING_IMPORT, map: null };
  },
});
