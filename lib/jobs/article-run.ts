import {
  mostWorthyFirst,
  type PickControl,
  type PickedClaim,
  partsOf,
  pickClaims,
  plainClaims,
} from '@/lib/check/article';
import { toFailure } from '@/lib/check/errors';
import { describePage, PAGE_CONTEXT_PARTS, type PageContext } from '@/lib/check/page-context';
import type { Failure } from '@/lib/check/schema';
import { runBatch } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import type { Place } from '@/lib/documents/block';
import type { ArticleState, PageText } from '@/lib/messaging/article';
import type { CheckRecord, PageRef } from '@/lib/storage/check-record';
import { MOST_CHECKS_AT_ONCE } from '@/lib/storage/from-settings';
import type { Cards } from './cards';
import type { Checks } from './checks';

const CHECKED_UNASKED = 5;
const SENTENCES_OF_CONTEXT = 4;

/** What outlives the worker, so that the other claims can be checked later. */
export interface SavedArticle {
  state: ArticleState;
  /** Names the page, the day and the setup, so that its checks are found again from any tab. */
  groupId: string;
  page: PageRef | null;
  private: boolean;
  /** `page` is what the normal check needs to make the claim stand alone. */
  claims: (PickedClaim & { page: PageContext; place?: Place })[];
  /** The own address of the recording in which the claims are said. */
  file?: string;
  /** The model picked none of `claims`, so none is checked unasked. */
  unwanted?: boolean;
  /** The model is local, and is given one request at a time. */
  inTurn?: boolean;
  /** Names the text, the day and the setup from which all of `claims` were picked. */
  fingerprint: string | null;
}

/** Picks or checks claims of a tab's article, until it is stopped or the card no longer shows it. */
export class ArticleRun {
  private readonly stopper = new AbortController();
  private readonly running = new Set<string>();

  constructor(
    readonly saved: SavedArticle,
    private readonly tabId: number,
    private readonly checks: Checks,
    private readonly cards: Cards,
    /** Repeats a check with all that the reader gave it. */
    private readonly again: (id: string) => Promise<CheckRecord>,
  ) {
    checks.closed.addEventListener('abort', () => this.stopper.abort(), { signal: this.stopper.signal });
  }

  stop(alsoRunning: boolean): void {
    this.stopper.abort();
    if (alsoRunning) for (const id of this.running) this.checks.cancel(id);
  }

  async show(change: Partial<ArticleState>, start?: () => CheckRecord[]): Promise<void> {
    this.saved.state = { ...this.saved.state, ...change };
    if (!(await this.cards.updateArticle(this.tabId, this.saved.state, start))) this.stopper.abort();
  }

  /** Keeps what was found before a failure or a stop. */
  async pick({ sentences, about, undated, places: moments = [] }: PageText, checker: Checker): Promise<void> {
    const control: PickControl = {
      about: describePage(about),
      signal: this.stopper.signal,
      onRequest: (request) => this.checks.countRequest(request, checker.model),
    };
    const parts = partsOf(sentences);
    const found: PickedClaim[][] = [];
    await this.batch('picking', [...parts.keys()], MOST_CHECKS_AT_ONCE, async (at) => {
      found[at] = await pickClaims(parts[at] as string[], checker.options.languageModel, control);
      return null;
    });
    const done = found.filter(Boolean).length;
    const { published: _, ...withoutDate } = about;
    const places = new Map(sentences.map((sentence, at) => [sentence, at]));
    // Another's words must not pass for the speaker's own.
    const credited = sentences.map((sentence, at) =>
      moments[at]?.speaker ? `${moments[at].speaker}: ${sentence}` : sentence,
    );
    const before = (at = 0): string =>
      credited
        .slice(Math.max(0, at - SENTENCES_OF_CONTEXT), at)
        .join(' ')
        .slice(-PAGE_CONTEXT_PARTS.before[1]);
    // A small model may see nothing in an article full of claims, and the reader can judge that.
    this.saved.unwanted = done === parts.length && found.flat().length === 0;
    const picked = mostWorthyFirst(this.saved.unwanted ? plainClaims(sentences) : found.flat());
    // A claim that was checked stays on the list while its words are on the page, whatever is picked now.
    const checked = [...(await this.latestChecks()).keys()].filter(
      (quote) => places.has(quote) && !picked.some((claim) => claim.quote === quote),
    );
    this.saved.claims = [
      ...checked.map((quote): PickedClaim => ({ quote, rank: 0, request: null, plain: false })),
      ...picked,
    ].map((claim) => {
      const place = moments[places.get(claim.quote) ?? -1];
      return {
        ...claim,
        place,
        page: {
          ...(undated.includes(claim.quote) ? withoutDate : about),
          ...(place?.speaker && { speaker: place.speaker.slice(0, PAGE_CONTEXT_PARTS.speaker[1]) }),
          before: before(places.get(claim.quote)),
        },
      };
    });
    this.saved.state.partial = done < parts.length;
  }

  /** By the claim's words. */
  private async latestChecks(): Promise<Map<string, CheckRecord>> {
    const all = await this.checks.ofArticle(this.saved.groupId);
    return new Map(all.toReversed().map((record) => [record.input.claim, this.checks.current(record)]));
  }

  /** Shows the checks that the claims have, and follows those still running. Only a page with none is checked unasked. */
  async resume(): Promise<void> {
    const { claims, unwanted } = this.saved;
    const latest = await this.latestChecks();
    const known = claims.flatMap(({ quote }) => latest.get(quote) ?? []);
    await this.show({}, () => known.map((record) => this.checks.current(record)));
    const running = known.filter(({ assessment }) => !assessment.outcome);
    const positions = running.map(({ input }) => claims.findIndex(({ quote }) => quote === input.claim));
    await this.check(known.length > 0 || unwanted ? positions : [...Array(CHECKED_UNASKED).keys()]);
  }

  async check(positions: number[]): Promise<void> {
    const { claims } = this.saved;
    const wanted = [...new Set(positions)].filter((position) => claims[position]);
    const latest = await this.latestChecks();
    for (const { id, assessment } of latest.values()) if (!assessment.outcome) this.running.add(id);
    const { speech } = this.saved.state;
    this.saved.state = {
      ...this.saved.state,
      speech: speech && { ...speech, places: claims.map(({ place }) => place ?? {}) },
      quotes: claims.map(({ quote }) => quote),
      pickedPlainly: claims.some(({ plain }) => plain),
    };
    await this.batch('checking', wanted, CHECKED_UNASKED, async (position) => {
      const quote = claims[position]?.quote ?? '';
      const earlier = latest.get(quote);
      const known = earlier?.assessment.outcome === 'error' ? await this.again(earlier.id) : earlier;
      const context = known ? {} : await this.cards.contextOf(this.tabId, quote);
      let id = '';
      await this.show({}, () => {
        if (!known && this.stopper.signal.aborted) return [];
        const record = known ? this.checks.current(known) : this.begin(position, context);
        id = record.id;
        this.running.add(id);
        return [record];
      });
      return (await this.checks.finished(id))?.assessment.failure ?? null;
    });
  }

  private begin(position: number, context: PageContext): CheckRecord {
    const { groupId, page, claims, file } = this.saved;
    const { quote, page: picked, request, place } = claims[position] as SavedArticle['claims'][number];
    return this.checks.start({
      input: { claim: quote, page: { ...picked, ...context } },
      page:
        page && place?.seconds !== undefined ? { ...page, moment: { seconds: place.seconds, file } } : page,
      article: { id: groupId, position },
      origin: request ? [request] : [],
    });
  }

  /** `ask` resolves with the failure of its check, if any. An error that it throws ends the run, and is shown. */
  private async batch(
    stage: 'picking' | 'checking',
    positions: number[],
    hosted: number,
    ask: (position: number) => Promise<Failure | null>,
  ): Promise<void> {
    const { signal: abort } = this.stopper;
    const onProgress = (done: number, total: number): Promise<void> =>
      this.show({ work: { stage, done, total } });
    await onProgress(0, positions.length);
    await runBatch(
      positions,
      { keyOf: String, ask, failureOf: (failure) => failure },
      { concurrency: this.saved.inTurn ? 1 : hosted, abort, onProgress },
    ).catch((error: unknown) => {
      if (!abort.aborted) this.saved.state.failure = toFailure(error);
      this.stopper.abort();
    });
  }
}
