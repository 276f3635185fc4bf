import { type Browser, browser } from 'wxt/browser';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import type { CitingSentence, SourcesReport, SourcesState } from '@/lib/messaging/sources';
import type { CardStore } from './card-store';

/** The card's end of "Check against its sources". It gives sentences only to the tab that the reader's click opened. */
export class SourcesLink {
  private ordered: CitingSentence[] | null = null;
  private port: Browser.runtime.Port | null = null;

  constructor(private readonly store: CardStore) {
    browser.runtime.onConnect.addListener((port) => this.accept(port));
    store.subscribe(({ sources }) => sources || this.hangUp());
  }

  change(change: Partial<SourcesState>): void {
    this.store.setState(({ sources }) => ({ sources: sources && { ...sources, ...change } }));
  }

  async start(keys: string[]): Promise<void> {
    const { sources } = this.store.getState();
    if (!sources || sources.work) return;
    this.ordered = sources.sentences.filter(({ key }) => keys.includes(key));
    this.change({ shown: true, work: { stage: 'starting' }, problem: null });
    await ask('checkSources', {}).catch((error: Error) => this.end(error.message));
  }

  stop(): void {
    this.port?.postMessage('stop');
    this.end(null);
  }

  private accept(port: Browser.runtime.Port): void {
    if (!this.ordered) {
      port.disconnect();
      return;
    }
    port.postMessage(this.ordered);
    [this.port, this.ordered] = [port, null];
    port.onMessage.addListener((report: SourcesReport) => this.port === port && this.hear(report));
    port.onDisconnect.addListener(() => {
      const wasAsking = this.store.getState().sources?.work?.stage === 'asking';
      if (this.port === port)
        this.end(wasAsking ? null : t('Caveat’s tab was closed before it had finished.'));
    });
  }

  private hear(report: SourcesReport): void {
    const sentences = this.store.getState().sources?.sentences ?? [];
    if ('ended' in report) this.end(report.problem);
    else if ('work' in report) this.change({ work: report.work });
    else
      this.change({
        sentences: sentences.map((one) => (one.key === report.key ? { ...one, ...report } : one)),
      });
  }

  private end(problem: string | null): void {
    this.hangUp();
    this.change({ work: null, problem });
  }

  private hangUp(): void {
    this.port?.disconnect();
    [this.port, this.ordered] = [null, null];
  }
}
