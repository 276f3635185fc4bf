import { browser } from 'wxt/browser';
import type { ScriptPublicPath } from 'wxt/utils/inject-script';
import type { CardCommand, CardReply, SelectionReading } from '@/lib/messaging/protocol';
import type { CheckRecord } from '@/lib/storage/check-record';
import { SessionMap } from '@/lib/storage/session';

/** Runs one of our scripts in a tab's top frame, and gives what it returns. */
async function inject(tabId: number, file: ScriptPublicPath): Promise<unknown> {
  const [top] = await browser.scripting.executeScript({
    target: { tabId },
    files: [file],
    injectImmediately: true,
  });
  return top?.result ?? null;
}

/** The background's side of the cards: which check each tab shows, and getting it there. */
export class Cards {
  private readonly shown = new SessionMap<string>('card');
  private readonly showing = new Map<number, CheckRecord>();
  private readonly injecting = new Map<number, Promise<unknown>>();

  shownIn(tabId: number): Promise<string | undefined> {
    return this.shown.get(tabId);
  }

  /** Rejects if the page allows no injection. */
  async show(tabId: number, record: CheckRecord): Promise<void> {
    this.showing.set(tabId, record);
    // The check moves on while the script is injected, so the command is made at the last moment.
    const delivered = this.deliver(tabId, () => ({
      type: 'show',
      record: this.showing.get(tabId) ?? record,
    }));
    const [reply] = await Promise.all([delivered, this.shown.set(tabId, record.id)]);
    if (reply?.needsView) await inject(tabId, '/card-view.js');
  }

  async tabsShowing(id: string): Promise<number[]> {
    return (await this.shown.entries()).filter(([, shown]) => shown === id).map(([tabId]) => Number(tabId));
  }

  /** Puts a follow-up on the card that shows `previousId`, if that card is still open. */
  replace(tabId: number, previousId: string, record: CheckRecord): void {
    this.showing.set(tabId, record);
    Promise.all([
      this.shown.set(tabId, record.id),
      this.send(tabId, { type: 'update', record, previousId }),
    ]).catch(() => undefined);
  }

  update(record: CheckRecord): void {
    for (const [tabId, { id }] of this.showing) {
      if (id !== record.id) continue;
      this.showing.set(tabId, record);
      // The card may be closed, or its page gone. The check finishes into history.
      this.send(tabId, { type: 'update', record }).catch(() => undefined);
    }
  }

  async readSelection(tabId: number): Promise<SelectionReading | null> {
    return (await inject(tabId, '/read-selection.js')) as SelectionReading | null;
  }

  async forget(tabId: number): Promise<void> {
    this.showing.delete(tabId);
    if (await this.shown.get(tabId)) await this.shown.delete(tabId);
  }

  private send(tabId: number, command: CardCommand): Promise<CardReply> {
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
