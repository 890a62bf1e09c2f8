/** An effect in memory, as a system may derive one. */
export class ActiveEffect {
  readonly name: string;
  readonly img: string;
  readonly statuses: Set<string>;
  readonly showIcon: number | undefined;

  constructor({ name, img, statuses, showIcon }: { name: string; img: string; statuses: string[]; showIcon?: number }) {
    [this.name, this.img, this.statuses, this.showIcon] = [name, img, new Set(statuses), showIcon];
  }
}
