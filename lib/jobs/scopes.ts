import { browser } from 'wxt/browser';
import type { CheckRecord } from '@/lib/storage/check-record';
import { lastTouched } from '@/lib/storage/thread';
import { type CheckEvents, Checks } from './checks';
import { HistoryStore } from './history-store';
import { MemoryStore } from './memory-store';

/**
 * The one place where private checks are kept apart. They have their own store, shared runs and events, so no
 * normal check, page or toolbar meets them, and all of it goes with the last private window.
 */
export class Scopes {
  readonly normal: Checks;
  private private: Checks;

  constructor(
    normalEvents: CheckEvents,
    private readonly privateEvents: CheckEvents,
  ) {
    this.normal = new Checks(false, new HistoryStore(), normalEvents);
    this.private = this.newPrivate();
  }

  /** Take it when the user acts, before anything is awaited: the window may close in the meantime. */
  of(isPrivate: boolean | undefined): Checks {
    return isPrivate ? this.private : this.normal;
  }

  get all(): Checks[] {
    return [this.normal, this.private];
  }

  async find(id: string): Promise<{ checks: Checks; record: CheckRecord } | null> {
    for (const checks of this.all.toReversed()) {
      const record = await checks.find(id);
      if (record) return { checks, record };
    }
    return null;
  }

  /** A private window's popup also shows normal checks, as its history does. */
  async latest(isPrivate: boolean): Promise<CheckRecord | null> {
    return lastTouched(
      await Promise.all((isPrivate ? this.all : [this.normal]).map((checks) => checks.latest())),
    );
  }

  async windowClosed(): Promise<void> {
    if ((await browser.windows.getAll()).some((window) => window.incognito)) return;
    await this.private.close().finally(() => {
      this.private = this.newPrivate();
    });
  }

  private newPrivate(): Checks {
    return new Checks(true, new MemoryStore('private'), this.privateEvents);
  }
}
