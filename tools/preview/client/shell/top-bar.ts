import { GAMES } from "../../shared/games.ts";
import type { User } from "../documents/user.ts";
import { h, select } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { prefer, preferences, seatAddress } from "../preferences.ts";
import { boot, collectionOf, me } from "../session.ts";
import { settings } from "../settings.ts";
import { request, socket } from "../socket.ts";
import { watch } from "./watch.ts";
import { words } from "./words.ts";

const users = () => collectionOf<User>("User").contents;
const labelOf = ({ name, isGM }: User) => (isGM ? `${name} (${words.gm})` : name);

/** Only a GM may choose the game, so the server does it for any seat. */
async function showGame(id: string): Promise<void> {
  await request({ kind: "showGame", game: id });
  location.reload();
}

export function buildTopBar(): HTMLElement {
  const notice = h("span", { class: "preview-notice" }, `${words.standIn} ${boot.generation}`);
  socket.on("disconnect", () => notice.replaceChildren(h("mark", {}, words.offline)));
  const seats = Object.fromEntries(users().map((user) => [user.name, labelOf(user)]));
  const games = Object.fromEntries(GAMES.map((id) => [id, words[id]]));
  const languages = Object.fromEntries(boot.manifest.languages?.map(({ lang, name }) => [lang, name]) ?? []);
  const playing = () => String(settings.get("grani", "ruleset"));
  const gamePicker = boot.manifest.id === "grani" && select(words.game, games, playing(), (id) => void showGame(id));
  Hooks.on("grani.settingChanged", () => gamePicker && (gamePicker.value = playing()));
  return h(
    "header",
    { id: "preview-bar" },
    h("h1", {}, `${boot.manifest.title} · ${words.preview}`),
    notice,
    h(
      "label",
      {},
      words.seat,
      select(words.seat, seats, me().name, (name) => location.assign(seatAddress(name))),
    ),
    gamePicker,
    select(words.language, languages, preferences.lang, (lang) => prefer("lang", lang)),
    select(words.theme, { light: words.light, dark: words.dark }, preferences.theme, (theme) => prefer("theme", theme)),
  );
}

function playerRow(user: User): HTMLElement {
  const state = { role: "img", "aria-label": user.active ? words.online : words.away, style: `color: ${user.color}` };
  const link = h("a", { href: seatAddress(user.name), target: "_blank", title: words.newTab }, labelOf(user));
  return h("li", { class: user.active && "active" }, h("span", state, user.active ? "●" : "○"), link);
}

export function buildPlayers(): HTMLElement {
  const list = h("ul", { id: "players", "aria-label": words.players });
  const draw = () => list.replaceChildren(...users().map(playerRow));
  watch(["User"], draw);
  Hooks.on("userConnected", draw);
  return list;
}
