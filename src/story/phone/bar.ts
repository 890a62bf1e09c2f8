import { emblem } from "../../play/look/emblem.ts";
import { part, type Content, type Control } from "../../ui/parts.ts";
import { itemsIn } from "../sequence.ts";
import { dotted, t as story } from "../strings.ts";
import type { Phone, Reading, Tab } from "../window/reading.ts";
import { waysBack } from "./navigation.ts";
import { t } from "./strings.ts";

const MOST_FACES = 3;

export const backButton = (reading: Reading, key: string): Control => ({
  key,
  title: t("phone.back"),
  sendsNothingToAll: true,
  repeatable: true,
  run: () => waysBack(reading).at(-1)?.(),
});

/** Over the story: where the reader is, with the scenes and the cast a tap away. */
export function phoneBar(reading: Reading, phone: Phone): Content {
  const { tab, scene, volume } = reading;
  if (tab !== "story")
    return part("story/bar", {
      back: backButton(reading, "tab-story"),
      title: story(`story.tab.${tab}`),
      action: tab === "scenes" && { key: "to-foundry", label: t("phone.leave"), run: phone.leave },
    });
  const open = (name: Tab) => ({
    key: `tab-${name}`,
    title: story(`story.tab.${name}`),
    run: () => (reading.tab = name),
  });
  const number = scene?.number !== undefined && story("story.scene.number", { number: scene.number });
  const faces = volume.cast(scene).flatMap(({ members }) => itemsIn(members, 0, MOST_FACES));
  return part("story/bar", {
    menu: open("scenes"),
    title: scene?.title ?? volume.title,
    line: dotted(number !== scene?.title && number, scene?.rounds?.().find(({ current }) => current)?.label),
    cast: open("cast"),
    faces: faces.length > 0 && faces.slice(0, MOST_FACES).map(({ portrait }) => emblem(portrait, "small")),
  });
}
