/**
 * Every version of a game's fills that has ever been played, oldest first. A stored move names its version, so a
 * published one is never edited: to change a fill, add a version.
 */
export class Versions<Fills> {
  constructor(readonly published: [Fills, ...Fills[]]) {}

  /** The number that new play is stored under. */
  get latest(): number {
    return this.published.length;
  }

  get current(): Fills {
    return this.of(this.latest);
  }

  /** Whatever names no version was played under the first. */
  of(version = 1): Fills {
    const fills = this.published[version - 1];
    if (fills === undefined) throw new RangeError(`There is no version ${version} of these rules.`);
    return fills;
  }
}
