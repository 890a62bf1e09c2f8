import { journalProblem } from "../../foundry/adapters/journal.ts";
import { t as core } from "../../foundry/i18n.ts";
import { amGM } from "../../foundry/users.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import { button, cluster, notice, part, section, type Content } from "../../foundry/view/parts.ts";
import { awayField } from "./seats.ts";
import { t } from "../strings.ts";
import type { Reading } from "./reading.ts";
import { scenePage } from "./scene-page.ts";
import { titlePage } from "./title-page.ts";

const openSetup = async () => (await import("../../foundry/table/setup.ts")).openSetup();
const searchPage = lazyView(async () => (await import("./search.ts")).searchPage);

const plainPage = (title: string, body: Content) => part("story/page", { title, body });

const tablePage = ({ story }: Reading) =>
  plainPage(t("story.link.table"), [
    story.table?.(),
    section(awayField()),
    amGM() && section(cluster(button({ key: "setup", label: core("core.setup.title"), run: openSetup }))),
  ]);

/** The middle pane. `isAtEnd` is whether it is scrolled to its last line. */
export function storyPane(reading: Reading, isAtEnd: boolean): Content {
  const problem = journalProblem();
  if (problem) return section(notice(problem, "warning"));
  const { page, scene, story } = reading;
  if (scene) return scenePage(reading, scene, isAtEnd);
  if (page === "search") return plainPage(t("story.page.search"), searchPage(reading));
  if (page === "preparation") return plainPage(t("story.page.preparation"), amGM() && story.preparation?.());
  return page === "table" ? tablePage(reading) : titlePage(reading.volume, reading.isCurrentVolume);
}
