import { lostConnectionText } from "../../play/connection.ts";
import { narrationDraft } from "../../play/log/outbox.ts";
import { troubleNotices } from "../../play/log/trouble-notices.ts";
import { flagDraft } from "../../ui/drafts.ts";
import { t as core } from "../../ui/i18n.ts";
import { button, notice, part, section, type Content } from "../../ui/parts.ts";
import { world } from "../../world/world.ts";
import { composer } from "../composer.ts";
import { margins, MARGINS_ID, note, noteUnsigned } from "../margins.ts";
import type { Scene } from "../model.ts";
import { t } from "../strings.ts";
import type { Reading } from "./reading.ts";

const isAside = () => flagDraft("story.aside");

function asideForm(scene: Scene): Content {
  const draft = narrationDraft(MARGINS_ID);
  const run = async () => {
    const move = { type: "aside", scene: scene.id, after: scene.posts().length } as const;
    if ((await note(move, { text: draft.value })) && !draft.value) isAside().clear();
  };
  return composer({
    title: t("story.aside.title"),
    prompt: t("story.aside.prompt"),
    narration: { draft, key: "aside-text", label: t("story.aside.title") },
    main: {
      key: "aside-post",
      label: t("story.aside.post"),
      disabled: !draft.value.trim() && t("story.needsWords"),
      run,
    },
  });
}

const warnings = (): Content => [
  world.isConnectionLost() &&
    section(
      notice(lostConnectionText(), "warning"),
      button({
        key: "reload",
        label: core("core.connection.reload"),
        style: "primary",
        run: () => world.screen.reload(),
      }),
    ),
  troubleNotices(),
  margins().isPaused &&
    section(
      notice(t("story.pause.notice"), "warning"),
      button({
        key: "resume",
        label: t("story.pause.resume"),
        run: () => noteUnsigned({ type: "pause", isPaused: false }),
      }),
    ),
];

function form(reading: Reading): Content {
  const { scene, story, page } = reading;
  if (scene && isAside().value) return asideForm(scene);
  const own = scene?.composer?.() || (reading.isAtLastPage && story.composer());
  if (own || reading.isAtLastPage) return own;
  const label = t(page === "table" || page === "preparation" ? "story.toStory" : "story.toLast");
  return section(button({ key: "to-last", label, style: "wide", run: () => reading.showLast() }));
}

/** Under the story: whatever has gone wrong, then where this user writes. */
export function composerPane(reading: Reading): Content {
  if (world.logs.problem()) return warnings();
  const aside = isAside();
  const pause = () => noteUnsigned({ type: "pause", isPaused: true });
  return part("story/desk", {
    warnings: warnings(),
    form: form(reading),
    links: reading.scene && [
      { key: "aside", label: t("story.aside.link"), pressed: aside.value, run: () => aside.onChange(!aside.value) },
      ...(margins().isPaused ? [] : [{ key: "pause", label: t("story.pause.link"), run: pause }]),
    ],
  });
}
