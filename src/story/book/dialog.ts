import * as v from "valibot";
import { draft, flagDraft, numberDraft } from "../../ui/drafts.ts";
import { check, choice, numberInput } from "../../ui/fields.ts";
import { inform } from "../../ui/notify.ts";
import { button, cluster, section, type Content } from "../../ui/parts.ts";
import { world } from "../../world/world.ts";
import type { Scene, Volume } from "../model.ts";
import { t } from "../strings.ts";
import { forumPosts } from "./forum.ts";
import { asFile, writeBook } from "./index.ts";
import { FORMATS } from "./model.ts";
import { chapter } from "./passages.ts";

const NAMES = ["html", "markdown", "bbcode"] as const;
const FORUM_POST = { initial: 10_000, min: 1000, max: 1_000_000 };

async function copy(text: string): Promise<void> {
  await world.files.copy(text);
  inform(t("story.book.copied"));
}

/** The volume and the scene that the story window is showing. */
type Place = () => { volume: Volume; scene?: Scene };

function present(place: Place, forum: { posts: string[] }): Content {
  const format = draft("book.format", v.picklist(NAMES), "html");
  const [showsDice, onlyScene] = [flagDraft("book.dice", true), flagDraft("book.scene")];
  const limit = numberDraft("book.limit", FORUM_POST.initial);
  const { volume, scene } = place();
  const only = onlyScene.value ? scene : undefined;
  const pieces = () =>
    writeBook({ volume, format: format.value, showsDice: showsDice.value, passages: only && chapter(only) });
  const save = async () => {
    const { type, extension } = FORMATS[format.value];
    const name = (only ?? volume).title.replace(/[\\/:*?"<>|]/g, " ").trim();
    world.files.save(await (await asFile(await pieces(), format.value)).text(), type, `${name}.${extension}`);
  };
  const cut = async () => (forum.posts = forumPosts(await pieces(), limit.value));
  const options = NAMES.map((value) => ({
    value,
    label: t(`story.book.${value}`),
    hint: t(`story.book.${value}Hint`),
  }));
  return [
    section(
      choice({ ...format, key: "format", label: t("story.book.format"), hideLabel: true, wide: true, options }),
      check({ ...showsDice, key: "book-dice", label: t("story.book.dice") }),
      scene && check({ ...onlyScene, key: "book-scene", label: t("story.book.onlyScene", { title: scene.title }) }),
      button({ key: "save", label: t("story.book.save"), style: "primary", run: save }),
      format.value !== "html" &&
        button({ key: "copy", label: t("story.book.copy"), run: async () => copy((await pieces()).join("")) }),
    ),
    format.value === "bbcode" &&
      section(
        numberInput({ ...limit, ...FORUM_POST, key: "forum-limit", label: t("story.book.limit") }),
        button({ key: "forum-cut", label: t("story.book.cut"), run: cut }),
        cluster(
          forum.posts.map((post, at) =>
            button({
              key: `forum-post-${at}`,
              label: t("story.book.post", { number: at + 1 }),
              style: "small",
              run: () => copy(post),
            }),
          ),
        ),
      ),
  ];
}

export function openBook(place: Place): Promise<void> {
  const forum = { posts: [] };
  return world.screen.openWindow({
    id: "book",
    title: t("story.link.book"),
    width: 400,
    present: () => present(place, forum),
  });
}
