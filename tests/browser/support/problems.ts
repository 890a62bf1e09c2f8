import type { Page } from "@playwright/test";

/** Collects console errors, uncaught errors and failed requests from every page of a test. */
export class Problems {
  readonly all: string[] = [];
  private readonly expected: RegExp[] = [];

  watch(page: Page, seat: string): void {
    const note = (text: string) => this.all.push(`${seat}: ${text}`);
    page.on("console", (message) => message.type() === "error" && note(message.text()));
    page.on("pageerror", (error) => note(error.stack || error.message));
    page.on("response", (response) => response.status() >= 400 && note(`${response.status()} ${response.url()}`));
  }

  allow(pattern: RegExp): void {
    this.expected.push(pattern);
  }

  get unexpected(): string[] {
    return [...new Set(this.all)].filter((text) => !this.expected.some((pattern) => pattern.test(text)));
  }
}
