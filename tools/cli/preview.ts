import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import openBrowser from "open";
import { GAME_SETTING, GAMES } from "../preview/shared/games.ts";
import { paths } from "../paths.ts";
import { startPreview, type PreviewOptions } from "../preview/server/index.ts";
import { emptyWorld, readWorld, recordChange, writeWorld } from "../preview/server/world.ts";
import { messageOf } from "../preview/shared/data.ts";

const DEFAULT_PORT = 30013;
const SAVE_DELAY = 5000;

function wholeNumber(name: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new Error(`--${name} takes a whole number from 0 to ${max}, not "${text}".`);
}

const localLanguage = () => (new Intl.DateTimeFormat().resolvedOptions().locale.split("-")[0] === "ru" ? "ru" : "en");

function readOptions(args: string[]) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string" },
      data: { type: "string", default: ".preview" },
      "no-open": { type: "boolean" },
      game: { type: "string" },
      empty: { type: "boolean" },
      lang: { type: "string", default: localLanguage() },
      foundry: { type: "string", default: "14" },
      latency: { type: "string", default: "0" },
    },
  });
  if (values.foundry !== "13" && values.foundry !== "14") throw new Error("--foundry takes 13 or 14.");
  if (values.lang !== "en" && values.lang !== "ru") throw new Error("--lang takes en or ru.");
  if (values.game !== undefined && !GAMES.some((id) => id === values.game)) {
    throw new Error(`There is no game "${values.game}". --game takes ${GAMES.join(", ")}.`);
  }
  return {
    game: values.game,
    port: values.port === undefined ? undefined : wholeNumber("port", values.port, 65535),
    file: resolve(values.data, "world.json"),
    open: !values["no-open"],
    demo: values.empty ? [] : [paths.demoWorld(values.lang)],
    generation: values.foundry === "13" ? 13 : 14,
    latency: wholeNumber("latency", values.latency, 60_000),
  } as const;
}

/** A port that was asked for must be free; the default one gives way to any other. */
async function listen(options: PreviewOptions) {
  try {
    return await startPreview({ ...options, port: options.port ?? DEFAULT_PORT });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    if (options.port === undefined) return startPreview(options);
    throw new Error(`Port ${options.port} is in use. Choose another with --port.`, { cause: error });
  }
}

/** Runs `grani preview` until the process is told to stop. */
export async function preview(args: string[]): Promise<number> {
  const { file, open, demo, game, ...options } = readOptions(args);
  const origin = [file, ...demo].find((candidate) => existsSync(candidate));
  const world = origin ? readWorld(origin) : emptyWorld();

  if (game) world.settings[GAME_SETTING] = game;

  let timer: NodeJS.Timeout | undefined;
  const save = () => {
    clearTimeout(timer);
    timer = undefined;
    try {
      writeWorld(file, world);
    } catch (error) {
      console.error(`Could not save the world: ${messageOf(error)}`);
    }
  };
  const onChange: PreviewOptions["onChange"] = (change) => {
    recordChange(file, change);
    timer ??= setTimeout(save, SAVE_DELAY);
  };
  const server = await listen({ ...options, world, onChange });
  writeWorld(file, world);
  // Under npm, Ctrl+C arrives twice: the listeners stay, so that the second does not cut the last save short.
  const stopped = new Promise((stop) => ["SIGINT", "SIGTERM", "SIGHUP"].forEach((signal) => process.on(signal, stop)));
  console.log(`The Grani preview, a stand-in for Foundry VTT ${options.generation}: ${server.url}`);
  if (demo.length > 0) console.log('New to Edges of Events? Press "New here?" in the story window.');
  console.log(`The world is saved in ${file}; delete that file to start again. Press Ctrl+C to stop.`);
  if (open)
    await openBrowser(server.url).catch(() =>
      console.log("Could not open a browser: open the address above yourself."),
    );

  await stopped;
  if (timer) save();
  await server.close();
  return 0;
}
