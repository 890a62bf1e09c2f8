import { myAsks } from "../../play/asks.ts";
import { lostConnectionText } from "../../play/connection.ts";
import { troubleNotices } from "../../play/log/trouble-notices.ts";
import { narrationDraft } from "../../play/words.ts";
import { areDraftsKept } from "../../ui/drafts.ts";
import { t as core } from "../../ui/i18n.ts";
import { button, notice, part, section, type Content } from "../../ui/parts.ts";
import { world } from "../../world/world.ts";
import { composer } from "../composer.ts";
import { margins, MARGINS_ID, note, noteUnsigned } from "../margins.ts";
import type { Scene } from "../model.ts";
import { t } from "../strings.ts";
import { asksRow, askToShow, ownFormLink } from "./asks-row.ts";
import type { Reading } from "./reading.ts";
import { strandedWords } from "./stranded-words.ts";

function asideForm(reading: Reading, scene: Scene): Content {
  const draft = narrationDraft(MARGINS_ID);
  const run = async () => {
    const move = { type: "aside", scene: scene.id, after: scene.posts().length } as const;
    if ((await note(move, { text: draft.value })) && !draft.value) reading.isAside = false;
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
  !areDraftsKept() && !world.isConnectionLost() && section(notice(t("story.stranded.unkept"), "warning")),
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

function ownForm(reading: Reading): Content {
  const { scene, story, page } = reading;
  const own = scene?.composer?.() || (reading.isAtLastPage && story.composer());
  if (own || reading.isAtLastPage) return own;
  const label = t(page === "table" || page === "preparation" ? "story.toStory" : "story.toLast");
  return section(button({ key: "to-last", label, style: "wide", run: () => reading.showLast() }));
}

/** Under the story: whatever has gone wrong, then where this user writes. */
export function composerPane(reading: Reading): Content {
  if (world.logs.problem()) return warnings();
  const { scene, isAside } = reading;
  const asks = myAsks();
  const ask = askToShow(reading, asks, () => ownForm(reading));
  const form = scene && isAside ? asideForm(reading, scene) : (ask?.form?.() ?? ownForm(reading));
  const pause = () => noteUnsigned({ type: "pause", isPaused: true });
  return part("story/desk", {
    warnings: [warnings(), strandedWords(asks, form)],
    asks: asksRow(reading, asks, ask),
    form,
    links: scene && [
      ...(ask ? [ownFormLink(reading, asks)] : []),
      { key: "aside", label: t("story.aside.link"), pressed: isAside, run: () => (reading.isAside = !isAside) },
      ...(margins().isPaused ? [] : [{ key: "pause", label: t("story.pause.link"), run: pause }]),
    ],
  });
}
