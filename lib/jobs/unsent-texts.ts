import { browser } from 'wxt/browser';
import type { UnsentFields } from '@/lib/messaging/follow-up-requests';
import type { Asker } from '@/lib/messaging/server';
import { SessionMap } from '@/lib/storage/session';

const keyOf = ({ cardTab }: Asker, claim: string): string => `${cardTab ?? 'pages'} ${claim}`;

/**
 * What was typed in a check's fields and not sent, kept in memory by claim. A card's belongs to its tab, and goes with
 * it. The frame cannot keep it, since a browser that blocks third-party cookies gives the frame no storage.
 */
export class UnsentTexts {
  private readonly texts = new SessionMap<UnsentFields>('unsent');

  constructor() {
    browser.tabs.onRemoved.addListener(async (tabId) => {
      for (const [key] of await this.texts.entries())
        if (key.startsWith(`${tabId} `)) await this.texts.delete(key);
    });
  }

  async of(asker: Asker, claim: string): Promise<UnsentFields> {
    return (await this.texts.get(keyOf(asker, claim))) ?? {};
  }

  /** Without `text`, the field is forgotten. */
  async keep(asker: Asker, claim: string, field: string, text?: string): Promise<undefined> {
    // The extension's pages share theirs, so a private window's would show in a normal one.
    if (asker.isPrivate && asker.cardTab === null) return;
    const key = keyOf(asker, claim);
    const stored = await this.of(asker, claim);
    // Another field may have been written meanwhile.
    const { [field]: _, ...others } = this.texts.peek(key) ?? stored;
    await this.texts.set(key, text === undefined ? others : { ...others, [field]: text });
  }
}
