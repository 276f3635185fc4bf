import { browser } from 'wxt/browser';
import type { PageContext } from '@/lib/check/page-context';
import type { ArticleState } from '@/lib/messaging/article';
import type { CardQuestion } from '@/lib/messaging/card';
import type { CardCommand, CardReply } from '@/lib/messaging/protocol';
import type { CheckRecord } from '@/lib/storage/check-record';
import { SessionMap } from '@/lib/storage/session';
import { inject } from './page-scripts';

/** The background's side of the cards: which checks each tab shows, and getting them there. */
export class Cards {
  private readonly shown = new SessionMap<string[]>('card');
  /** The latest state of the check that a tab is about to show. */
  private readonly arriving = new Map<number, CheckRecord>();
  private readonly showing = new Map<number, Promise<unknown>>();
  private readonly injecting = new Map<number, Promise<unknown>>();

  async shownIn(tabId: number): Promise<string[]> {
    return (await this.shown.get(tabId)) ?? [];
  }

  /** Rejects if the page allows no injection, or blocks the frame. */
  async show(tabId: number, record: CheckRecord): Promise<void> {
    this.arriving.set(tabId, record);
    // The check moves on while the script is injected, so the command is made at the last moment.
    const delivered = this.deliver(tabId, () => ({
      type: 'show',
      record: this.arriving.get(tabId) ?? record,
    }));
    this.showing.set(tabId, delivered);
    const [reply] = await Promise.all([delivered, this.shown.set(tabId, [record.id])]);
    if (!reply) throw new Error('The page blocks the card’s frame.');
  }

  /** Rejects if the page allows no injection, or blocks the frame. */
  async showArticle(tabId: number, article: ArticleState): Promise<void> {
    this.arriving.delete(tabId);
    const [reply] = await Promise.all([
      this.deliver(tabId, () => ({ type: 'show-article', article })),
      this.shown.set(tabId, []),
      this.allowMarks(tabId),
    ]);
    if (!reply) throw new Error('The page blocks the card’s frame.');
  }

  allowMarks(tabId: number): Promise<void> {
    return browser.scripting.insertCSS({ target: { tabId }, files: ['/marks.css'] });
  }

  /** Whether the check is on a card whose highlight cites sources. */
  async offersSources(id: string): Promise<boolean> {
    const tabId = Number((await this.shown.entries()).find(([, ids]) => ids.includes(id))?.[0] ?? -1);
    const asked = Promise.resolve(this.showing.get(tabId)).then(() => this.send(tabId, { type: 'cites' }));
    return asked.catch(() => false);
  }

  /** What the page tells of one of its article's claims, as it would of a highlight. */
  contextOf(tabId: number, quote: string): Promise<PageContext> {
    return this.send<PageContext>(tabId, { type: 'context', quote }).catch(() => ({}));
  }

  /** `start` begins any checks to add. Resolves with whether the card still shows this article. */
  async updateArticle(
    tabId: number,
    article: ArticleState,
    start: () => CheckRecord[] = () => [],
  ): Promise<boolean> {
    const stored = await this.shownIn(tabId);
    // Nothing is awaited from here to the message, so the card misses no state of the new checks.
    const added = start();
    if (added.length > 0)
      this.shown.set(tabId, [...(this.shown.peek(tabId) ?? stored), ...added.map(({ id }) => id)]);
    return this.send(tabId, { type: 'update-article', article, added }).catch(() => false);
  }

  /** Puts the checks that follow from `id` in its place, on whichever card shows it. */
  async replace(id: string, current: () => CheckRecord[]): Promise<void> {
    for (const [tab, ids] of await this.shown.entries()) {
      if (!ids.includes(id)) continue;
      const records = current();
      const next = ids.flatMap((shown) => (shown === id ? records.map((record) => record.id) : shown));
      await Promise.all([this.shown.set(tab, next), this.tell(Number(tab), id, records)]);
    }
  }

  update(record: CheckRecord): void {
    for (const [tab, ids] of this.shown.written()) {
      if (!ids.includes(record.id)) continue;
      if (this.arriving.get(Number(tab))?.id === record.id) this.arriving.set(Number(tab), record);
      this.tell(Number(tab), record.id, [record]);
    }
  }

  async forget(tabId: number): Promise<void> {
    this.arriving.delete(tabId);
    this.showing.delete(tabId);
    if (await this.shown.get(tabId)) await this.shown.delete(tabId);
  }

  private tell(tabId: number, id: string, records: CheckRecord[]): void {
    // The card may be closed, or its page gone. The check finishes into history.
    this.send(tabId, { type: 'update', id, records }).catch(() => undefined);
  }

  private send<Reply = CardReply>(tabId: number, command: CardCommand | CardQuestion): Promise<Reply> {
    return browser.tabs.sendMessage(tabId, command, { frameId: 0 });
  }

  private async deliver(tabId: number, command: () => CardCommand): Promise<CardReply> {
    try {
      return await this.send(tabId, command());
    } catch {
      if (!this.injecting.has(tabId)) {
        this.injecting.set(
          tabId,
          inject(tabId, '/card.js').finally(() => this.injecting.delete(tabId)),
        );
      }
      await this.injecting.get(tabId);
      return this.send(tabId, command());
    }
  }
}
