import { reportingErrors } from "../../ui/notify.ts";
import { refreshViews } from "../../ui/refresh.ts";
import type { Scene, Volume } from "../model.ts";
import { bind, readBook } from "./index.ts";

/** The pages that stand beside the editing pass. They are the book itself, made again whenever it would read otherwise. */
export class Proof {
  private address = "";
  private wanted = "";

  /** Of a chapter, or else of the pages round the chapters. `version` differs whenever they may. Empty at first. */
  addressOf(volume: Volume, scene: Scene | undefined, version: string, bookmark?: string): string {
    if (version !== this.wanted) {
      this.wanted = version;
      void reportingErrors(() => this.make(volume, scene, version, bookmark));
    }
    return this.address && `${this.address}#bookmark`;
  }

  private async make(volume: Volume, scene: Scene | undefined, version: string, bookmark?: string): Promise<void> {
    const book = await readBook({ volumes: [volume], style: "prose", only: scene?.id });
    const sections = book.sections.filter(({ kind }) => (kind === "chapter") === (scene !== undefined));
    const { file } = await bind({ ...book, sections, bookmark }, "html");
    if (version !== this.wanted) return;
    URL.revokeObjectURL(this.address);
    this.address = URL.createObjectURL(file);
    refreshViews();
  }
}
