import type { Browser } from 'wxt/browser';
import { cleanClaim } from '@/lib/check/claim';
import { failure } from '@/lib/check/errors';
import type { SelectionReading } from '@/lib/messaging/protocol';
import type { Highlight } from '@/lib/page/highlight';
import type { PageRef } from '@/lib/storage/check-record';
import { loadSetup, type Setup } from '@/lib/storage/from-settings';
import type { Cards } from './cards';
import type { Checks } from './checks';
import { selectionIn } from './page-scripts';
import type { Scopes } from './scopes';
import { openPopup, pageOf, realTab } from './tabs';

// A page that is busy or paused in a dialog must not hold up the check.
const LONGEST_READ_MS = 1_000;

const UNREADABLE = {
  page: 'unreadable-page',
  password: 'password-field',
  frame: 'unreadable-frame',
} as const;

// Browsers cut a long selection short for the menu.
const SHORTEST_CUT = 500;

/** Whether the page holds the selection that the menu was opened on. */
function isSameSelection({ reading, unedited }: Highlight, fromMenu: string): boolean {
  if (!('text' in reading) || !reading.text) return false;
  const keyOf = (text: string): string =>
    text
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
  const wanted = keyOf(fromMenu);
  return [reading.text, ...unedited]
    .map(keyOf)
    .some((key) => key === wanted || (wanted.length >= SHORTEST_CUT && key.startsWith(wanted)));
}

/** The settings load while the page is read. The check reports a failure, unless it is refused first. */
function beginSetup(): Promise<Setup> {
  const loading = loadSetup();
  loading.catch(() => undefined);
  return loading;
}

/** Turns a menu click or the shortcut into a check with a card. */
export class SelectionCheck {
  constructor(
    private readonly scopes: Scopes,
    private readonly cards: Cards,
  ) {}

  async fromMenu(info: Browser.contextMenus.OnClickData, clickedTab?: Browser.tabs.Tab): Promise<void> {
    const loading = beginSetup();
    const tab = await realTab(clickedTab);
    const checks = this.scopes.of(tab?.incognito);
    const claim = cleanClaim(info.selectionText ?? '');
    // A password field's selection arrives as bullets.
    if (info.editable && /^[•●*]+$/.test(claim))
      return this.check(checks, loading, { unreadable: 'password' }, tab);
    // The menu's text has struck-out and hidden words in it. A PDF has no page to ask.
    const mayRead = tab === clickedTab && !/^(?:chrome|edge|about):/.test(tab?.url ?? '');
    const found = mayRead ? await this.read(tab, LONGEST_READ_MS) : null;
    const reading =
      found && isSameSelection(found, info.selectionText ?? '') ? found.reading : { text: claim };
    await this.check(checks, loading, reading, tab, { ...found, url: info.pageUrl });
  }

  async fromShortcut(givenTab?: Browser.tabs.Tab): Promise<void> {
    const loading = beginSetup();
    const tab = await realTab(givenTab);
    const checks = this.scopes.of(tab?.incognito);
    const found = await this.read(tab, 10 * LONGEST_READ_MS);
    await this.check(checks, loading, found?.reading ?? { unreadable: 'page' }, tab, { ...found });
  }

  private read(tab: Browser.tabs.Tab | undefined, withinMs: number): Promise<Highlight | null> {
    return Promise.race([
      selectionIn(tab?.id ?? -1).catch(() => null),
      new Promise<null>((resolve) => setTimeout(resolve, withinMs, null)),
    ]);
  }

  private async check(
    checks: Checks,
    loading: Promise<Setup>,
    reading: SelectionReading,
    tab?: Browser.tabs.Tab,
    { url, language, canonical }: Partial<PageRef> = {},
  ): Promise<void> {
    const page = pageOf(tab, url);
    const record = await checks.open({
      input: { claim: 'text' in reading ? reading.text : '' },
      loading,
      page: page && { ...page, language, canonical },
      refusal: 'text' in reading ? undefined : failure(UNREADABLE[reading.unreadable]),
    });
    if (!checks.closed.aborted) await this.cards.show(tab?.id ?? -1, checks.current(record)).catch(openPopup);
  }
}
