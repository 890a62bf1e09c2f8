import { currentGame } from "../../play/game.ts";
import { glyph } from "../../play/look/emblem.ts";
import { amGM } from "../../play/people.ts";
import { part, type Content } from "../../ui/parts.ts";
import { world } from "../../world/world.ts";
import { openAlerts } from "../alerts/dialog.ts";
import type { LabelledControl, Scene, Volume } from "../model.ts";
import { registerOf } from "../people/known.ts";
import { showKnown } from "../people/page.ts";
import { openSearch } from "../search/page.ts";
import { itemsIn, lastOf } from "../sequence.ts";
import { dotted, t, tn } from "../strings.ts";
import { campaignTitle } from "./campaign.ts";
import { MOST_COUNTED } from "./read-marks.ts";
import { SCENES_AT_ONCE, type Page, type Reading, type Tab } from "./reading.ts";

/** The left pane: the cover, the list of scenes, and the ways out of the story. */

/** So many parts are listed on each side of the open one. */
const PARTS_AROUND = 1;

function lineUnder({ status, call, answer, question }: Scene): string | undefined {
  if (status === "abandoned" || status === "reverted") return t(`story.scene.${status}`);
  return call ?? (answer || question);
}

function entry<Shown>(reading: Reading, page: Page, key: string, shown: Shown) {
  return { ...shown, key, isCurrent: reading.page === page, run: () => reading.show(page) };
}

function openPart(reading: Reading) {
  const { volume, page } = reading;
  const { scenes } = volume;
  const end = typeof page === "number" ? Math.min(scenes.length, page + reading.scenesListed) : scenes.length;
  const start = Math.max(0, Math.min(end - reading.scenesListed, typeof page === "number" ? page : end));
  const listed = itemsIn(scenes, start, end).map((scene, offset) => {
    const { count } = reading.unreadIn(start + offset, volume);
    const badge = count > MOST_COUNTED ? `${MOST_COUNTED}+` : count > 0 && tn("story.scene.unread", count);
    const { number, title } = scene;
    return entry(reading, start + offset, `scene-${scene.id}`, { number, title, badge, line: lineUnder(scene) });
  });
  const more = (key: string, count: number, run: () => unknown) =>
    count > 0 && { key, label: tn("story.scene.more", count), run };
  return {
    earlier: more("earlier-scenes", start, () => (reading.scenesListed += SCENES_AT_ONCE * 5)),
    entries: listed,
    later: more("later-scenes", scenes.length - end, () => reading.show(reading.lastPage)),
  };
}

/** One line that says how long the part was and how it ended, and opens it. */
function foldedPart(reading: Reading, { scenes }: Volume, place: number) {
  const last = lastOf(scenes);
  const folded = {
    key: `part-${place}`,
    number: "›",
    title: tn("story.volume.scenes", scenes.length),
    line: last && lineUnder(last),
    run: () => reading.showVolume(place),
  };
  return { earlier: null, entries: [folded], later: null };
}

function partsList(reading: Reading) {
  const volumes = reading.story.volumes();
  const open = reading.volumePlace ?? volumes.length - 1;
  const isListed = (place: number) => reading.listsAllParts || Math.abs(place - open) <= PARTS_AROUND;
  const places = Array.from({ length: volumes.length }, (_, place) => place).filter(isListed);
  return {
    allParts: places.length < volumes.length && {
      key: "all-parts",
      label: t("story.volume.all", { count: volumes.length }),
      run: () => (reading.listsAllParts = true),
    },
    parts: places.flatMap((place) => {
      const volume = volumes.at(place);
      if (!volume) return [];
      const list = place === open ? openPart(reading) : foldedPart(reading, volume, place);
      return { ...list, number: place + 1, heading: volumes.length > 1 && volume.title };
    }),
  };
}

function links(reading: Reading): LabelledControl[] {
  const openBook = async () => (await import("../book/dialog.ts")).openBook(reading);
  return [
    { key: "book", label: t("story.link.book"), run: openBook },
    { key: "rules", label: t("story.link.rules"), run: () => world.screen.openRules(currentGame().id) },
    { key: "alerts", label: t("story.link.alerts"), run: openAlerts },
    { key: "manage", label: t("story.link.table"), run: () => reading.show("table") },
  ];
}

export function contentsPane(reading: Reading): Content {
  const { volume, story } = reading;
  const pageEntry = (name: "title" | "preparation") =>
    entry(reading, name, `page-${name}`, { title: t(`story.page.${name}`), line: t(`story.page.${name}Line`) });
  const [campaign, known] = [campaignTitle(story), registerOf(story).byId.size];
  const people = {
    ...entry(reading, "people", "page-people", {
      title: t("story.names.title"),
      line: tn("story.people.pages", known),
    }),
    run: () => showKnown(reading, null),
  };
  return part("story/contents", {
    title: campaign || volume.title,
    progress: dotted(campaign && volume.title, volume.progress),
    cover: glyph(volume.cover),
    front: [pageEntry("title"), people, ...(story.preparation && amGM() ? [pageEntry("preparation")] : [])],
    ...partsList(reading),
    search: (volume.scenes.length > 0 || story.volumes().length > 1) && {
      key: "page-search",
      label: t("story.page.search"),
      run: () => openSearch(reading),
    },
    lesson: story.lesson?.(),
    links: links(reading),
  });
}

/** In a narrow window the three panes take turns. */
export const tabs = (reading: Reading): Content =>
  part("story/tabs", {
    tabs: (["scenes", "story", "cast"] satisfies Tab[]).map((tab) => ({
      key: `tab-${tab}`,
      label: t(`story.tab.${tab}`),
      pressed: reading.tab === tab,
      run: () => (reading.tab = tab),
    })),
  });
