import { currentGame } from "../../foundry/game.ts";
import { t as core } from "../../foundry/i18n.ts";
import { reportingErrors } from "../../foundry/notify.ts";
import { handToGame } from "../../foundry/table/drop.ts";
import { onDrop } from "../../foundry/view/drop.ts";
import { part, type Content } from "../../foundry/view/parts.ts";
import { raise } from "../../foundry/view/raise.ts";
import { refreshViews } from "../../foundry/view/refresh.ts";
import { render, templatesLoaded } from "../../foundry/view/render.ts";
import { View } from "../../foundry/view/view.ts";
import { loadStory } from "../game.ts";
import type { Story } from "../model.ts";
import { noteWindow } from "../presence.ts";
import { t } from "../strings.ts";
import { castPane } from "./cast.ts";
import { composerPane } from "./composer-pane.ts";
import { contentsPane, tabs } from "./contents.ts";
import { storyPane } from "./pages.ts";
import { Reading } from "./reading.ts";
import { Scroller } from "./scroller.ts";

const WIDEST = 1280;
const MARGIN = 12;
/** Leaves the story's own button, and the hotbar, uncovered. */
const [TOP, BOTTOM] = [48, 64];
/** Posts grow older with nothing being written. */
const AGEING_MS = 60_000;

function placement() {
  const room = (document.querySelector("#sidebar")?.getBoundingClientRect().left ?? innerWidth) - 2 * MARGIN;
  const width = Math.min(WIDEST, room > innerWidth / 2 ? room : innerWidth);
  const top = Math.max(TOP, document.querySelector("#grani-launcher")?.getBoundingClientRect().bottom ?? 0) + 6;
  return { width, height: innerHeight - top - BOTTOM, top, left: MARGIN + Math.max(0, (room - width) / 2) };
}

/** The scenes, the story with its composer, and the cast. Each is a view of its own, so typing redraws only one. */
export class StoryWindow extends foundry.applications.api.ApplicationV2 {
  /** Set once it has begun to close, which Foundry animates. */
  closing: Promise<this> | null = null;
  private reading: Reading;
  private views: View[] = [];
  private scroller: Scroller | null = null;
  private readonly ageing = setInterval(refreshViews, AGEING_MS);

  constructor(
    private gameId: string,
    story: Story,
    private readonly onGone: () => void,
  ) {
    const window = { title: core("core.panel.title"), resizable: true };
    super({ id: "grani-story", classes: ["grani-window", "grani-story"], window, position: placement() });
    this.reading = new Reading(story);
  }

  protected override _renderHTML(): Promise<unknown> {
    return templatesLoaded();
  }

  protected override _replaceHTML(_result: unknown, content: HTMLElement): void {
    if (this.views.length > 0) return refreshViews();
    const labels = { scenes: t("story.tab.scenes"), story: t("story.tab.story"), cast: t("story.tab.cast") };
    content.innerHTML = render(part("story/window", labels)).html.join("");
    onDrop(content, handToGame);
    const region = (name: string) => content.querySelector<HTMLElement>(`[data-region="${name}"]`) ?? content;
    const composer = region("composer");
    const scroller = new Scroller(region("story"), () => this.reading);
    const isWriting = () => !!composer.querySelector<HTMLTextAreaElement>("textarea:focus")?.value;
    const add = (name: string, present: (reading: Reading) => Content) =>
      new View(region(name), () => {
        this.followGame();
        this.reading.follow(isWriting());
        region("layout").dataset.tab = this.reading.tab;
        return present(this.reading);
      });
    const story = add("story", (reading) => storyPane(reading, scroller.isAtEnd));
    story.onDrawn = () => scroller.settle();
    this.views = [
      story,
      add("composer", composerPane),
      add("scenes", contentsPane),
      add("cast", castPane),
      add("tabs", tabs),
    ];
    this.scroller = scroller;
    this.announce();
  }

  override close(options?: never): Promise<this> {
    return (this.closing ??= super.close(options));
  }

  override async minimize(): Promise<void> {
    await super.minimize();
    noteWindow(null);
  }

  override async maximize(): Promise<void> {
    await super.maximize();
    this.announce();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    clearInterval(this.ageing);
    noteWindow(null);
    this.onGone();
    void reportingErrors(() => Promise.all([this.scroller?.close(), ...this.views.map((view) => view.close())]));
  }

  private announce(): void {
    noteWindow(async () => {
      this.reading.showLast();
      await raise(this);
      this.element.querySelector<HTMLElement>("[data-region=composer] :is(textarea, button)")?.focus();
    });
  }

  /** The host may choose another game while the window is open. */
  private followGame(): void {
    if (this.gameId === currentGame().id) return;
    this.gameId = currentGame().id;
    void reportingErrors(async () => (this.reading = new Reading(await loadStory())));
  }
}
