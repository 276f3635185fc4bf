import type { Browser } from 'wxt/browser';
import { CheckError, toFailure } from '@/lib/check/errors';
import { isLocal } from '@/lib/connect/batch';
import { digest } from '@/lib/locale/digest';
import { newId } from '@/lib/locale/id';
import { today } from '@/lib/locale/today';
import { t } from '@/lib/locale/translate';
import type { PageText } from '@/lib/messaging/article';
import type { CheckRecord } from '@/lib/storage/check-record';
import { loadSetup } from '@/lib/storage/from-settings';
import { SessionMap } from '@/lib/storage/session';
import { ArticleRun, type SavedArticle } from './article-run';
import type { Cards } from './cards';
import type { Checks } from './checks';
import { FollowUps } from './follow-ups';
import { keepingAlive } from './keep-alive';
import { articleIn, speechIn } from './page-scripts';
import type { Scopes } from './scopes';
import { openPopup, openSetUp, pageOf } from './tabs';

/** "Check this page": at most one article for each tab. */
export class ArticleChecks {
  private readonly saved = new SessionMap<SavedArticle>('article');
  /** The list that a tab last left, when it went from its article to its recording or back. */
  private readonly left = new SessionMap<SavedArticle>('left-article');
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

  /** Resolves once the card is up, and rejects if the page can hold none. */
  async start(tab: Browser.tabs.Tab | undefined, { speech = false, afresh = false } = {}): Promise<void> {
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
      const text = await this.read(tabId, run, speech);
      if (!text) return;
      await this.findClaims(tabId, run, text, afresh);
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
    if (await this.left.get(tabId)) await this.left.delete(tabId);
  }

  /** What is said is read only if the reader chose it, or the page has no article. Null if the card says why not. */
  private async read(tabId: number, run: ArticleRun, speech: boolean): Promise<PageText | null> {
    const reading = await articleIn(tabId).catch(() => null);
    if (!reading) throw new CheckError('unreadable-article');
    const hasArticle = 'tooLong' in reading || reading.sentences.length > 0;
    if (speech || (reading.recording && !hasArticle)) {
      await run.show({ speech: { places: [] }, other: hasArticle ? 'article' : undefined });
      return this.readSpeech(tabId, run.saved);
    }
    run.saved.state.other = reading.recording;
    if ('tooLong' in reading) throw new CheckError('article-too-long', reading.tooLong);
    if (!hasArticle) throw new CheckError('no-article');
    return reading;
  }

  private async readSpeech(tabId: number, saved: SavedArticle): Promise<PageText | null> {
    const reading = (await speechIn(tabId).catch(() => null)) ?? { unread: 'track' as const };
    if ('tooLong' in reading) throw new CheckError('article-too-long', reading.tooLong);
    if ('unread' in reading) {
      saved.state.speech = { places: [], unread: reading.unread };
      return null;
    }
    saved.state.speech = { places: [], gaps: reading.gaps };
    saved.page &&= { ...saved.page, language: reading.language };
    saved.file = reading.file;
    return reading;
  }

  private async findClaims(
    tabId: number,
    run: ArticleRun,
    article: PageText,
    afresh: boolean,
  ): Promise<void> {
    const { checker, testId, siteLists } = await loadSetup();
    const { saved } = run;
    const setup = [testId, checker.options.searchMode, today(), ...(siteLists ? [siteLists] : [])];
    saved.inTurn = isLocal(checker.endpoint);
    saved.page &&= { ...saved.page, canonical: article.canonical };
    const spoken = article.places ? ['speech'] : [];
    saved.groupId = await digest([setup, saved.page?.url.split('#')[0] ?? article.sentences, ...spoken]);
    const fingerprint = await digest([setup, article.sentences, article.places ?? []]);
    // Bringing a closed list back, or opening it in another tab, costs nothing.
    const earlier = [...(await this.saved.entries()), ...(await this.left.entries())].find(
      ([, one]) => one.fingerprint === fingerprint && one.private === saved.private,
    )?.[1];
    if (earlier && !afresh) Object.assign(saved, { claims: earlier.claims, unwanted: earlier.unwanted });
    else await run.pick(article, checker);
    if (!run.saved.state.partial) run.saved.fingerprint = fingerprint;
    await this.keep(tabId, run);
  }

  private async keep(tabId: number, run: ArticleRun): Promise<void> {
    const before = await this.saved.get(tabId);
    if (this.runs.get(tabId) !== run) return;
    const isLeft = before?.fingerprint && !before.state.speech !== !run.saved.state.speech;
    // If the session's storage is full, this worker's own copy still serves.
    await Promise.allSettled([this.saved.set(tabId, run.saved), isLeft && this.left.set(tabId, before)]);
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
