import type { ReadResult } from "../../../rules/setting/index.ts";
import { reportingErrors } from "../../../ui/notify.ts";
import { refreshViews } from "../../../ui/refresh.ts";
import { LONGEST_IN_PAGE, readText } from "./reader.ts";

/** The reading of a text that is being typed. That of a long one follows a moment behind. */
export class LiveReading {
  private last: { text: string; reading: ReadResult } | null = null;
  private isBusy = false;

  constructor(private readonly readInPage: (text: string) => ReadResult) {}

  /** Null while it is being read. Views are redrawn when it has been. */
  now(text: string): ReadResult | null {
    if (this.last?.text === text) return this.last.reading;
    if (text.length <= LONGEST_IN_PAGE) return this.keep(text, this.readInPage(text));
    if (!this.isBusy) void this.catchUp(text);
    return null;
  }

  async of(text: string): Promise<ReadResult> {
    if (this.last?.text === text) return this.last.reading;
    return this.keep(text, await readText(text));
  }

  private keep(text: string, reading: ReadResult): ReadResult {
    this.last = { text, reading };
    return reading;
  }

  private catchUp(text: string): Promise<void> {
    this.isBusy = true;
    // After a failure it stays busy, or each redraw would fail again.
    return reportingErrors(async () => {
      await this.of(text);
      this.isBusy = false;
      refreshViews();
    });
  }
}
