import type { Browser } from 'wxt/browser';
import { CheckError, toFailure } from '@/lib/check/errors';
import { isLocal } from '@/lib/connect/batch';
import { digest } from '@/lib/locale/digest';
import { newId } from '@/lib/locale/id';
import { today } from '@/lib/locale/today';
import { t } from '@/lib/locale/translate';
import type { ArticleReading } from '@/lib/messaging/article';
import type { CheckRecord } from '@/lib/storage/check-record';
import { loadSetup } from '@/lib/storage/from-settings';
import { SessionMap } from '@/lib/storage/session';
import { ArticleRun, type SavedArticle } from './article-run';
import type { Cards } from './cards';
import type { Checks } from './checks';
import { FollowUps } from './follow-ups';
import { keepingAlive } from './keep-alive';
import { articleIn } from './page-scripts';
import type { Scopes } from './scopes';
import { openPopup, openSetUp, pageOf } from './tabs';

/** "Check this page": at most one article for each tab. */
export class ArticleChecks {
  private readonly saved = new SessionMap<SavedArticle>('article');
  private readonly runs = new Map<number, ArticleRun>();

  constructor(
    private readonly scopes: Scopes,
    private readonly cards: Cards,
  ) {}

  async fromMenu(tab: Browser.tabs.Tab | undefined): Promise<void> {
    const checks = this.scopes.of(tab?.incognito);
    await this.start(tab).catch((error: unknown) => {
      checks.start({ input: { claim: '' }, page: null, refusal: toFailure(error) });
      return openPopup();
    });
  }

  /** Resolves once the card is up, and rejects if the page can hold none. `afresh` picks the claims again. */
  async start(tab: Browser.tabs.Tab | undefined, afresh = false): Promise<void> {
    const [tabId, checks] = [tab?.id ?? -1, this.scopes.of(tab?.incognito)];
    const work = { stage: 'picking' as const, done: 0, total: 0 };
    const state = {
      id: newId(),
      work,
      quotes: [],
      pickedPlainly: false,
      partial: false,
      failure: null,
    };
    this.stop(tabId, false);
    await this.cards
      .showArticle(tabId, state)
      .catch(() => Promise.reject(new CheckError('unreadable-article')));
    const saved = {
      state,
      groupId: state.id,
      page: pageOf(tab),
      private: checks.isPrivate,
      claims: [],
      fingerprint: null,
    };
    this.run(tabId, checks, saved, async (run) => {
      await this.findClaims(tabId, run, afresh);
      await run.resume();
    });
  }

  async checkMore(tabId: number, articleId: string, positions: number[]): Promise<void> {
    const saved = await this.saved.get(tabId);
    if (saved?.state.id !== articleId) throw new Error(t('This list is out of date. Check the page again.'));
    if (!this.runs.has(tabId))
      this.run(
        tabId,
        this.scopes.of(saved.private),
        { ...saved, state: { ...saved.state, failure: null } },
        (run) => run.check(positions),
      );
  }

  stop(tabId: number, alsoRunning: boolean): void {
    this.runs.get(tabId)?.stop(alsoRunning);
  }

  async forget(tabId: number): Promise<void> {
    this.stop(tabId, false);
    this.runs.delete(tabId);
    if (await this.saved.get(tabId)) await this.saved.delete(tabId);
  }

  private async read(tabId: number): Promise<Extract<ArticleReading, { sentences: string[] }>> {
    const reading = await articleIn(tabId).catch(() => null);
    if (!reading) throw new CheckError('unreadable-article');
    if ('tooLong' in reading) throw new CheckError('article-too-long', reading.tooLong);
    if (reading.sentences.length === 0) throw new CheckError('no-article');
    return reading;
  }

  private async findClaims(tabId: number, run: ArticleRun, afresh: boolean): Promise<void> {
    const article = await this.read(tabId);
    const { checker, testId, siteLists } = await loadSetup();
    const { saved } = run;
    const setup = [testId, checker.options.searchMode, today(), ...(siteLists ? [siteLists] : [])];
    saved.inTurn = isLocal(checker.endpoint);
    saved.page &&= { ...saved.page, canonical: article.canonical };
    saved.groupId = await digest([setup, saved.page?.url.split('#')[0] ?? article.sentences]);
    const fingerprint = await digest([setup, article.sentences]);
    // Bringing a closed list back, or opening it in another tab, costs nothing.
    const earlier = (await this.saved.entries()).find(
      ([, one]) => one.fingerprint === fingerprint && one.private === saved.private,
    )?.[1];
    if (earlier && !afresh) Object.assign(saved, { claims: earlier.claims, unwanted: earlier.unwanted });
    else await run.pick(article, checker);
    if (!run.saved.state.partial) run.saved.fingerprint = fingerprint;
    await this.keep(tabId, run);
  }

  private async keep(tabId: number, run: ArticleRun): Promise<void> {
    // If the session's storage is full, this worker's own copy still serves.
    if (this.runs.get(tabId) === run) await this.saved.set(tabId, run.saved).catch(() => undefined);
  }

  private async run(
    tabId: number,
    checks: Checks,
    saved: SavedArticle,
    work: (run: ArticleRun) => Promise<void>,
  ): Promise<void> {
    const again = async (id: string): Promise<CheckRecord> =>
      (await FollowUps.of(id, saved.private, this.scopes, this.cards)).again();
    const run = new ArticleRun(saved, tabId, checks, this.cards, again);
    this.runs.set(tabId, run);
    const failure = await keepingAlive(work(run)).then(() => saved.state.failure, toFailure);
    await this.keep(tabId, run);
    if (this.runs.get(tabId) === run) this.runs.delete(tabId);
    await run.show({ work: null, failure });
    if (failure?.kind === 'not-configured') await openSetUp();
  }
}
