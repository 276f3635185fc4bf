import { browser } from 'wxt/browser';

/**
 * Values that outlive the worker but not the browser. They stay in memory, and content scripts cannot
 * read them. Reads are answered from the worker's own copy when it has one.
 */
export class SessionMap<Value> {
  private readonly known = new Map<string, Value | undefined>();

  constructor(private readonly prefix: string) {}

  peek(name: string | number): Value | undefined {
    return this.known.get(`${this.prefix}:${name}`);
  }

  async get(name: string | number): Promise<Value | undefined> {
    const key = `${this.prefix}:${name}`;
    if (this.known.has(key)) return this.known.get(key);
    const stored = await browser.storage.session.get(key);
    return this.known.has(key) ? this.known.get(key) : (stored[key] as Value | undefined);
  }

  async set(name: string | number, value: Value): Promise<void> {
    this.known.set(`${this.prefix}:${name}`, value);
    await browser.storage.session.set({ [`${this.prefix}:${name}`]: value });
  }

  async delete(name: string | number): Promise<void> {
    this.known.set(`${this.prefix}:${name}`, undefined);
    await browser.storage.session.remove(`${this.prefix}:${name}`);
  }

  /** What this worker has set. */
  written(): [name: string, value: Value][] {
    return this.own(Object.fromEntries(this.known));
  }

  async entries(): Promise<[name: string, value: Value][]> {
    return this.own({ ...(await browser.storage.session.get()), ...Object.fromEntries(this.known) });
  }

  private own(stored: Record<string, unknown>): [name: string, value: Value][] {
    return Object.entries(stored)
      .filter(([key, value]) => key.startsWith(`${this.prefix}:`) && value !== undefined)
      .map(([key, value]) => [key.slice(this.prefix.length + 1), value as Value]);
  }
}
