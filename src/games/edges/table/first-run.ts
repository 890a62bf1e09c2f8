import { myId } from "../../../play/people.ts";
import { seatOf } from "../../../rules/edges/table/index.ts";
import { button, section, text, type Content } from "../../../ui/parts.ts";
import { t } from "../play/strings.ts";
import { currentTable } from "../play/table-log.ts";
import { settingPicker } from "../setting/picker.ts";
import { joinButton } from "./next-action.ts";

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
