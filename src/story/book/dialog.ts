import * as v from "valibot";
import { listOf, percent } from "../../ui/i18n.ts";
import { inform } from "../../ui/notify.ts";
import { draft, flagDraft, numberDraft } from "../../ui/drafts.ts";
import { check, choice, numberInput } from "../../ui/fields.ts";
import { button, cluster, notice, part, section, smallButton, type Content } from "../../ui/parts.ts";
import { refreshViews } from "../../ui/refresh.ts";
import { world } from "../../world/world.ts";
import type { Picture } from "../marks/blocks.ts";
import { itemsIn } from "../sequence.ts";
import type { Reading } from "../window/reading.ts";
import { editingPage } from "./editing.ts";
import { forumPosts } from "./forum.ts";
import { bind, readBook, stages, writeText, type Stage } from "./index.ts";
import type { Order } from "./manuscript.ts";
import { FILE_TYPES, FORMATS, STYLES, type Book } from "./model.ts";
import { Proof } from "./proof.ts";
import { tookPlace } from "./prose.ts";
import { t } from "./strings.ts";

const FORUM_POST = { initial: 10_000, min: 1000, max: 1_000_000 };
const MOST_LISTED = 5;
/** The bar is drawn again so many times in all. */
const NOTCHES = 20;

/** The book being made, and what came of the last one. */
class Work {
  /** From 0 to 1, and null while nothing is being made. */
  share: number | null = null;
  missing: Picture[] = [];
  posts: string[] = [];

  async run(order: Order, finish: (book: Book, stage: Stage) => Promise<unknown>): Promise<void> {
    const stage = stages((share) => this.show(Math.floor(share * NOTCHES) / NOTCHES));
    this.missing = [];
    try {
      await finish(await readBook(order, stage), stage);
    } finally {
      this.show(null);
    }
  }

  private show(share: number | null): void {
    if (share === this.share) return;
    this.share = share;
    refreshViews();
  }
}

async function copy(text: string): Promise<void> {
  await world.files.copy(text);
  inform(t("book.copied"));
}

function missingNotice(missing: readonly Picture[]): Content {
  const names = missing.slice(0, MOST_LISTED).map(({ caption, src }) => caption || src);
  const listed = listOf(names) + (missing.length > MOST_LISTED ? "…" : "");
  return missing.length > 0 && notice(t("book.missing", { listed }), "warning");
}

/** The choices of what goes in, and the order that they come to. */
function orderForm({ story, volume, scene }: Reading): { order: Order; fields: Content } {
  const style = draft("book.style", v.picklist(STYLES), "prose");
  const [showsDice, namesAll] = [flagDraft("book.dice", true), flagDraft("book.names")];
  const [onlyScene, allParts] = [flagDraft("book.scene"), flagDraft("book.campaign")];
  const [first = volume, ...later] = itemsIn(story.volumes());
  const isProse = style.value === "prose";
  const chapter = scene && (!isProse || tookPlace(scene)) ? scene : undefined;
  const only = onlyScene.value ? chapter?.id : undefined;
  const volumes: Order["volumes"] = allParts.value && later.length > 0 && !only ? [first, ...later] : [volume];
  const options = STYLES.map((value) => ({ value, label: t(`book.style.${value}`), hint: t(`book.hint.${value}`) }));
  return {
    order: { volumes, style: style.value, showsDice: showsDice.value, namesAll: namesAll.value, only },
    fields: [
      choice({ ...style, key: "style", label: t("book.styles"), hideLabel: true, wide: true, options }),
      isProse
        ? check({ ...namesAll, key: "book-names", label: t("book.namesAll") })
        : check({ ...showsDice, key: "book-dice", label: t("book.withDice") }),
      chapter && check({ ...onlyScene, key: "book-scene", label: t("book.onlyScene", { title: chapter.title }) }),
      later.length > 0 && !only && check({ ...allParts, key: "book-campaign", label: t("book.allParts") }),
    ],
  };
}

function present(reading: Reading, work: Work, close: () => Promise<unknown>): Content {
  const format = draft("book.format", v.picklist(FORMATS), "html");
  const limit = numberDraft("book.limit", FORUM_POST.initial);
  const { order, fields } = orderForm(reading);
  const chosen = format.value;
  const make = (use: (file: Blob, book: Book) => unknown) =>
    work.run(order, async (book, stage) => {
      const { file, missing } = await bind(book, chosen, stage);
      work.missing = missing;
      await use(file, book);
    });
  const save = () =>
    make((file, { title, sections }) => {
      const name = (order.only ? sections[0]?.title : title) ?? title;
      world.files.save(file, file.type, `${name.replace(/[\\/:*?"<>|]/g, " ").trim()}.${FILE_TYPES[chosen].extension}`);
    });
  const cut = () =>
    work.run(order, async (book, stage) => {
      work.posts = forumPosts((await writeText(book, "bbcode", stage(0.7, 1))).flat(), limit.value);
    });
  const beginEditing = async () => {
    const proof = new Proof();
    reading.editingPage = () => editingPage(reading, proof, () => openBook(reading));
    reading.show("book");
    await close();
  };
  const { share } = work;
  const disabled = share !== null && t("book.making", { share: percent(share) });
  const options = FORMATS.map((value) => ({ value, label: t(`book.format.${value}`) }));
  return [
    section(fields, button({ key: "book-edit", label: t("book.edit"), hint: t("book.hint.edit"), run: beginEditing })),
    section(
      choice({ ...format, key: "format", label: t("book.formats"), hint: t(`book.hint.${chosen}`), options }),
      button({ key: "save", label: t("book.save"), style: "primary", disabled, run: save }),
      disabled && share !== null && part("story/book-progress", { share, label: disabled }),
      (chosen === "markdown" || chosen === "bbcode") &&
        button({
          key: "copy",
          label: t("book.copy"),
          disabled,
          run: () => make(async (file) => copy(await file.text())),
        }),
      missingNotice(work.missing),
    ),
    chosen === "bbcode" &&
      section(
        numberInput({ ...limit, ...FORUM_POST, key: "forum-limit", label: t("book.limit") }),
        button({ key: "forum-cut", label: t("book.cut"), disabled, run: cut }),
        cluster(
          work.posts.map((post, at) =>
            smallButton(`forum-post-${at}`, t("book.post", { number: at + 1 }), () => copy(post)),
          ),
        ),
      ),
  ];
}

export function openBook(reading: Reading): Promise<void> {
  const work = new Work();
  return world.screen.openWindow({
    id: "book",
    title: t("book.title"),
    width: 400,
    present: (close) => present(reading, work, close),
  });
}
