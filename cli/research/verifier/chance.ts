import { randomLcg } from 'd3-random';
import { draw } from '@/lib/research/datasets/sample';

/** Seeded choices. Each name has its own stream, so a change to one kind of row leaves the others as they are. */
export class Chance {
  private readonly next: () => number;

  constructor(seed: number, name: string) {
    this.next = randomLcg(draw(seed, name));
  }

  odds(share: number): boolean {
    return this.next() < share;
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, rank: this.next() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }

  /** Picks one wording from each `(a|b)` of a pattern, and then fills each `{slot}`. */
  word(pattern: string, slots: Record<string, string> = {}): string {
    const chosen = pattern.replace(/\(([^()]*\|[^()]*)\)/g, (_, options) => this.pick(options.split('|')));
    if (chosen !== pattern) return this.word(chosen, slots);
    return pattern.replace(/\{(\w+)\}/g, (_, name) => {
      const value = slots[name];
      if (value === undefined) throw new Error(`Nothing fills {${name}} in "${pattern}".`);
      return value;
    });
  }
}
