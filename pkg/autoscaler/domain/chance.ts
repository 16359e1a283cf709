/** Chance that repeats itself: one seed always makes the same choices. */
export class Chance {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9E3779B1);
  }

  /** From 0 up to 1. The steps are those of the SplitMix generator, on 32 bits. */
  next(): number {
    this.state = (this.state + 0x9E3779B9) | 0;
    const once = Math.imul(this.state ^ (this.state >>> 16), 0x85EBCA6B);
    const twice = Math.imul(once ^ (once >>> 13), 0xC2B2AE35);

    return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
  }

  pick<T>(items: T[]): T {
    return items[Math.floor(this.next() * items.length)];
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items];

    for (let last = result.length - 1; last > 0; last--) {
      const other = Math.floor(this.next() * (last + 1));

      [result[last], result[other]] = [result[other], result[last]];
    }

    return result;
  }
}
