import { myId } from "../../../play/people.ts";
import { holderOf, seatOf, type Member, type Seat, type Table } from "../../../rules/edges/table/index.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { button, cluster, labelled, row, section, stack, text, type Button, type Content } from "../../../ui/parts.ts";
import { oddsSwitch } from "../parts.ts";
import { blanks } from "../play/reserve.ts";
import { t, tn } from "../play/strings.ts";
import { control, currentTable, isDeleted, openScene, playTable, runsTable, whyNot } from "../play/table-log.ts";
import { figureName, playerName } from "../play/table-text.ts";
import { adopt, outsiders, recall } from "./cast.ts";
import { joinButton, newGameButton } from "./next-action.ts";
import { paceSettings } from "./pace.ts";
import { settingPicker } from "../setting/picker.ts";

/** The table's housekeeping. Every change is announced in chat. */

const small = (data: Button) => button({ ...data, style: "small" });

/** During a scene a token is given in the scene, which would otherwise go on with the old count. */
function giftControl(table: Table, player: string, by: 1 | -1): Pick<Button, "disabled" | "run"> {
  const log = table.scene?.seated.includes(player) ? openScene() : null;
  const move = { kind: "gift", player, by } as const;
  return log ? { disabled: log.whyNot(move), run: () => log.play(move) } : control({ type: "award", player, by });
}

function seatRow(table: Table, { player }: Seat, place: number): Content {
  const name = playerName(table, player);
  const order = table.seats.map((seat) => seat.player);
  const move = (way: "earlier" | "later", label: string, to: number) =>
    small({
      key: `${way}-${player}`,
      label,
      title: t(`edges.manage.${way}`, { name }),
      disabled: !order[to] && t("edges.manage.noFurther"),
      run: () => playTable({ type: "reorder", order: order.toSpliced(place, 1).toSpliced(to, 0, player) }),
    });
  const award = (way: "give" | "takeAway", label: string, by: 1 | -1) =>
    small({
      key: `${way}-${player}`,
      label,
      title: t(`edges.manage.${way}`, { name }),
      ...giftControl(table, player, by),
    });
  const label = t(player === myId() ? "edges.manage.leave" : "edges.manage.unseat");
  const leave = control({ type: "leave", player });
  const run = async () => (await confirm(name, t("edges.manage.leaveQuestion", { name }), label)) && leave.run();
  return stack(
    row({ label: name, aside: text(tn("edges.table.tokens", table.tokens[player] ?? 0), "muted") }),
    cluster(
      move("earlier", "↑", place - 1),
      move("later", "↓", place + 1),
      award("takeAway", "− ◆", -1),
      award("give", "+ ◆", 1),
      small({ key: `leave-${player}`, label, ...leave, run }),
    ),
  );
}

function memberRow(table: Table, member: Member): Content {
  const { id: figure, status, kind } = member;
  const label = figureName(table, figure);
  if (status !== "playing") {
    const disabled = whyNot({ type: "recall", figure });
    const aside = small({
      key: `recall-${figure}`,
      label: t("edges.manage.recall"),
      disabled,
      run: () => recall(member),
    });
    return !isDeleted(figure) && row({ label, note: t(`edges.status.${status}`), aside });
  }
  const isGone = isDeleted(figure);
  if (holderOf(table, figure) && !isGone) return null;
  return stack(
    row({ label, note: t(isGone ? "edges.status.deleted" : `edges.role.${kind === "faction" ? kind : "shared"}`) }),
    cluster(
      kind === "character" &&
        !isGone &&
        small({ key: `take-${figure}`, label: t("edges.manage.take"), ...control({ type: "take", figure }) }),
      small({ key: `retire-${figure}`, label: t("edges.manage.retire"), ...control({ type: "retire", figure }) }),
    ),
  );
}

export function seatsPage(): Content {
  const table = currentTable();
  if (!runsTable(table)) return section(oddsSwitch());
  const members = Object.values(table.members).map((member) => memberRow(table, member));
  const made = outsiders(table).map((actor) =>
    row({
      label: actor.name,
      aside: small({ key: `adopt-${actor.id}`, label: t("edges.manage.adopt"), run: () => adopt(actor) }),
    }),
  );
  const reserve = { characters: blanks("character").length, factions: blanks("faction").length };
  return [
    section(
      text(t("edges.manage.seats"), "heading"),
      table.seats.map((seat, place) => seatRow(table, seat, place)),
    ),
    paceSettings(table),
    members.some(Boolean) && section(text(t("edges.manage.members"), "heading"), members),
    made.length > 0 && section(labelled(t("edges.manage.outsiders"), made)),
    section(oddsSwitch(), text(t("edges.manage.reserve", reserve), "muted"), cluster(button(newGameButton(table)))),
  ];
}

export const firstRun = (): Content => [
  settingPicker(),
  section(
    text(t("edges.firstRun.title"), "heading"),
    text(t("edges.firstRun.seat")),
    text(t("edges.firstRun.reserve"), "muted"),
    seatOf(currentTable(), myId())
      ? text(t("edges.firstRun.seated"), "strong")
      : button({ ...joinButton(), style: "wide" }),
  ),
];
