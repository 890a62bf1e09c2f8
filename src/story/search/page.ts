import { textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { button, section, text, type Content } from "../../ui/parts.ts";
import { on } from "../../world/events.ts";
import type { Story } from "../model.ts";
import { t } from "../strings.ts";
import type { Reading } from "../window/reading.ts";
import type { Source } from "./sources.ts";
import { StoryIndex } from "./story-index.ts";

const MOST_FOUND = 50;
const CHANGES = ["logChanged", "actorChanged", "itemChanged", "optionChanged"] as const;

const indexes = new WeakMap<Story, StoryIndex>();

function indexOf(story: Story): StoryIndex {
  const known = indexes.get(story);
  if (known) return known;
  const index = new StoryIndex(story);
  for (const change of CHANGES) on(change, () => index.markStale());
  indexes.set(story, index);
  return index;
}

/** The preparation changes without any event, so each visit looks at the story afresh. */
export function openSearch(reading: Reading): void {
  indexes.get(reading.story)?.markStale();
  reading.show("search");
}

function go(reading: Reading, { volume, page, post, known }: Source): void {
  reading.known = known ?? null;
  reading.showVolume(volume);
  if (page === null) reading.tab = "cast";
  else reading.show(page, post);
}

function results(reading: Reading, query: string): Content {
  const { found, total, isDone } = indexOf(reading.story).find(query, MOST_FOUND);
  const status = () => {
    if (!isDone) return t("story.search.looking");
    if (total === 0) return t("story.search.nothing");
    return total > MOST_FOUND ? t("story.search.more", { count: MOST_FOUND }) : "";
  };
  return [
    found.map((source, at) =>
      button({
        key: `found-${at}`,
        label: source.title,
        hint: source.excerpt,
        style: "wide",
        run: () => go(reading, source),
      }),
    ),
    text(status(), "muted"),
  ];
}

export function searchPage(reading: Reading): Content {
  const typed = textDraft("story.search");
  const query = typed.value.trim();
  return section(
    textInput({ ...typed, key: "search", label: t("story.search.label"), allowsChatCommands: true }),
    query.length > 1 && results(reading, query),
  );
}
