import { isBundle, parseBundle } from "./ledger-entry.ts";

/** An actor's stored entries, loose or bundled, as text by key. */
export class StoredLedger {
  /** Every key of the stored object, those of bundles too. */
  private readonly top = new Map<string, string>();
  private bundled = new Map<string, { bundle: string; json: string }>();
  readonly damagedBundles = new Set<string>();

  get = (key: string): string | undefined => this.top.get(key) ?? this.bundled.get(key)?.json;
  looseKeys = (): string[] => [...this.top.keys()].filter((key) => !isBundle(key));
  bundleCount = (): number => this.top.size - this.looseKeys().length;

  /** Takes the ledger as it now is, and gives the keys whose entries may have changed. */
  update(ledger: Readonly<Record<string, string>>): string[] {
    const changed: string[] = [];
    const isGone = (key: string) => ledger[key] !== this.top.get(key);
    if ([...this.top.keys()].some((key) => isBundle(key) && isGone(key))) {
      changed.push(...this.bundled.keys(), ...this.looseKeys());
      this.bundled = new Map();
      this.top.clear();
      this.damagedBundles.clear();
    }
    for (const key of this.top.keys()) if (!Object.hasOwn(ledger, key) && this.top.delete(key)) changed.push(key);
    for (const [key, json] of Object.entries(ledger)) {
      if (this.top.get(key) === json) continue;
      this.top.set(key, json);
      if (isBundle(key)) changed.push(...this.unbundle(key, json));
      else changed.push(key);
    }
    return changed;
  }

  private unbundle(bundle: string, text: string): string[] {
    const entries = parseBundle(text);
    if (!entries) this.damagedBundles.add(bundle);
    for (const [key, json] of Object.entries(entries ?? {})) {
      if ((this.bundled.get(key)?.bundle ?? "") < bundle) this.bundled.set(key, { bundle, json });
    }
    return Object.keys(entries ?? {});
  }
}
