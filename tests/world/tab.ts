import { Link } from "./link.ts";
import { memoryWorld } from "./memory-world.ts";
import { Pane } from "./pane.ts";
import { Replica } from "./replica.ts";

/** One user's page: a copy of Grani of its own, on a world in memory. The story window is open unless it is closed. */
export class Tab {
  /** The text of every notification since the page loaded. */
  notices = [];
  downloads = [];
  clipboard = "";
  queuedDice = [];
  /** "public", "gm", "blind" or "self". */
  rollMode = "public";
  isKeepingUp = true;
  isTyping = false;
  /** These two hold from the next load on. */
  address = "https://table.example/game";
  userAgent = "Linux";

  constructor(
    readonly table,
    readonly name,
    readonly language,
    readonly storage,
  ) {
    this.id = table.idOf(name);
  }

  /** Loads the page, in place of any that was there, and waits for nothing. */
  open() {
    if (this.link) this.close();
    const { table } = this;
    Object.assign(this, {
      notices: [],
      windows: new Map(),
      sheets: new Map(),
      unsaved: new Map(),
      reading: null,
      link: new Link(table, this.id),
    });
    this.src = table.runApp(this);
    this.replica = new Replica(this.src, this.link);
    this.screen = this.makeScreen();
    this.world = memoryWorld(this);
    this.api = this.src["public/api"].api;
    const [play, story] = [this.src["play/start"], this.src["story/index"]];
    table.onLoad(this);
    this.src["world/world"].enterWorld(this.world);
    play.registerPlay(this.src["games/index"].games);
    story.registerStory();
    this.replica.load(table.server);
    table.server.connect(this.link);
    play.watchPlay();
    // As the window does when it is drawn again.
    this.src["world/events"].on("logChanged", () => queueMicrotask(() => this.region("composer")));
    void this.src["ui/notify"].reportingErrors(async () => {
      await this.openStory();
      await play.startPlay();
      story.startStory();
      await this.src["story/window/held-move"].sendHeldMove(await this.src["story/game"].loadStory());
    });
    this.src["world/events"].on("optionChanged", (key) => key === "ruleset" && this.reading && this.openStory());
  }

  close() {
    const { link } = this;
    link.drop();
    this.table.clock.cancel(({ owner }) => owner === link);
  }

  async reload() {
    this.open();
    await this.table.settle();
  }

  /** The server takes this many more of the tab's writes. Then the link drops, before the last is answered. */
  cutAfter(writes) {
    this.link.writesLeft = writes;
  }

  /** The faces of the next dice rolled here, in order. */
  queueDice(faces) {
    this.queuedDice.push(...faces);
  }

  async openStory() {
    const { Reading } = this.src["story/window/reading"];
    this.reading = new Reading(await this.src["story/game"].loadStory());
    this.src["story/presence"].noteWindow(() => this.reading.showLast());
  }

  /** Cards then show their own forms. */
  closeStory() {
    this.reading = null;
    this.src["story/presence"].noteWindow(null);
  }

  /** The reader keeps up with the page, unless a test says that they are busy. */
  private follow() {
    const { reading } = this;
    const isLeftBehind = reading?.scene && reading.isCurrentVolume && !reading.isAtLastPage;
    if (isLeftBehind && this.isKeepingUp)
      reading.marks.markRead(reading.volume, reading.scene, reading.scene.posts().length);
    reading?.follow(this.isTyping);
  }

  private region(name) {
    if (!this.reading) return null;
    this.follow();
    return this.src["story/window/panes"].PANES[name](this.reading);
  }

  private regions(names, viewName = null) {
    const hold = (control) => this.src["story/window/held-move"].holdMove(this.reading, control);
    return new Pane(this, () => names.map((name) => this.region(name)), viewName, hold);
  }

  story = this.regions(["story"], "story.story");
  composer = this.regions(["composer"]);
  scenes = this.regions(["scenes"]);
  cast = this.regions(["cast"]);
  /** The whole story window. */
  panel = this.regions(["scenes", "cast", "story", "composer"]);
  /** The newest of the other windows. */
  dialog = new Pane(this, () => this.window([...this.windows.keys()].at(-1)).present());

  window(id) {
    return new Pane(this, () => this.windows.get(id)?.present(() => this.screen.closeWindow(id)));
  }

  /** The words on the Story button, if it has any. */
  get attention() {
    return this.src["story/index"].attention();
  }

  /** By id or by name. */
  actor(wanted) {
    return this.world.actors.all().find(({ id, name }) => id === wanted || name === wanted);
  }

  get character() {
    return this.actor(this.world.people.get(this.id).character);
  }

  /** The sheet of an actor or an item. It keeps its mode. */
  sheet(given) {
    const record = typeof given === "string" ? this.actor(given) : given;
    if (!this.sheets.has(record)) this.sheets.set(record, false);
    return new Pane(
      this,
      () => {
        const editable = this.src["play/guards"].mayEdit(record);
        const mode = {
          editable,
          editing: editable && this.sheets.get(record),
          setEditing: (on) => this.sheets.set(record, on),
        };
        return "parent" in record
          ? this.src["play/sheets/item-body"].itemBody(record, mode)
          : this.src["play/sheets/actor-body"].actorBody(record, mode);
      },
      `sheet.${record.uuid}`,
    );
  }

  /** The messages that this user may read. */
  get messages() {
    return this.world.chat.all().filter(({ isContentVisible }) => isContentVisible);
  }

  /** By its place among `messages`, the newest unless given. */
  card(place = -1) {
    return new Pane(this, () => this.presentMessage(this.messages.at(place)));
  }

  chat = new Pane(this, () => this.messages.map((message) => this.presentMessage(message)));

  async book(format = "markdown", options = {}) {
    return (await this.api.book({ format, ...options })).text();
  }

  private presentMessage(message) {
    const { readCard, isNewestShown } = this.src["play/cards"];
    const [card, plain] = [readCard(message), () => this.world.chat.textOf(message)];
    if (!card) return this.src["ui/parts"].text(plain());
    return card.spec.present(card.data, { message, newest: isNewestShown(card.thread, message), plain });
  }

  private makeScreen() {
    const { windows, notices } = this;
    return {
      inform: (text) => void notices.push(text),
      warn: (text) => void notices.push(text),
      openWindow: async (spec) => windows.has(spec.id) || windows.set(spec.id, spec),
      async closeWindow(id) {
        const spec = windows.get(id);
        windows.delete(id);
        spec?.onClose?.();
      },
      isWindowOpen: (id) => windows.has(id),
      openStory: async () => this.reading ?? this.openStory(),
      openSheet: async (record) => void this.sheet(record),
      openRules: async () => {},
      pickImage: async () => {},
      reload: () => this.open(),
    };
  }
}
