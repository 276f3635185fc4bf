import { assertCheckable } from '@/lib/check/claim';
import { changeAnswers } from '@/lib/check/context-answers';
import { blockedSiteIn } from '@/lib/check/resumable';
import type { CheckInput, RequestStep } from '@/lib/check/schema';
import { roundWith, steersOf } from '@/lib/check/select-steps';
import { splitClaim } from '@/lib/check/split';
import type { Steer } from '@/lib/check/steer';
import { assertNotBlocked } from '@/lib/connect/blocked';
import { t } from '@/lib/locale/translate';
import type { RequestBody } from '@/lib/messaging/protocol';
import { cleanUrl } from '@/lib/models/endpoint';
import type { CheckRecord } from '@/lib/storage/check-record';
import { loadSetup } from '@/lib/storage/from-settings';
import { loadSettings } from '@/lib/storage/settings';
import { siteListsOf } from '@/lib/storage/site-settings';
import { lastingSteers, wordingOf } from '@/lib/storage/thread-words';
import { bracketsIn } from '@/lib/text/brackets';
import type { Cards } from './cards';
import type { CheckRequest, Checks } from './checks';
import { keepingAlive } from './keep-alive';
import type { Scopes } from './scopes';
import { listSite, standingOf } from './site-choices';

type Cause = Pick<NonNullable<CheckRecord['before']>, 'cause' | 'blocked'>;

/** Checks that follow from an earlier one. Each is a new record, and takes the earlier one's place on its card. */
export class FollowUps {
  /** What is asked for in a private window is private, whatever it follows from. */
  static async of(id: string, isPrivate: boolean, scopes: Scopes, cards: Cards): Promise<FollowUps> {
    const asking = scopes.of(isPrivate);
    const found = await scopes.find(id);
    if (!found) throw new Error(t('This check was deleted. Highlight the claim again.'));
    return new FollowUps(found.record, isPrivate ? asking : found.checks, cards);
  }

  private constructor(
    readonly earlier: CheckRecord,
    private readonly checks: Checks,
    private readonly cards: Cards,
  ) {}

  /** The earlier input with its brackets, so that they are not asked for again. */
  private get input(): CheckInput {
    return { ...this.earlier.input, checkedAs: wordingOf(this.earlier) };
  }

  again(): Promise<CheckRecord> {
    return this.startOne({}, { cause: 'again' }, true);
  }

  async steered(steer: Steer): Promise<CheckRecord> {
    const { input, steps, assessment } = this.earlier;
    const hasResult = assessment.outcome !== null && assessment.outcome !== 'error';
    if (steer.action === 'ask' && !hasResult)
      throw new Error(t('This check has no result to go on from. Check it again.'));
    if (steer.action === 'ask' && assessment.judge === 'entailment')
      throw new Error(t('The on-device checker takes no questions.'));
    const cleaned = steer.action === 'source' ? { ...steer, url: cleanUrl(steer.url).href } : steer;
    const lists = siteListsOf(await loadSettings());
    if ('url' in cleaned) assertNotBlocked(lists, cleaned.url);
    // Any other step starts the check afresh, but a question must not move the verdict.
    const site = steer.action === 'ask' && blockedSiteIn(steps, lists);
    if (site)
      throw new Error(
        t('This check read {site}, which is now blocked. Check it again, and then ask.', { site }),
      );
    // A passage that the earlier check never held comes back only by a new search.
    const resumes = hasResult && (steer.action !== 'bring-back' || roundWith(steps, steer.text));
    const request = resumes
      ? { input, steers: [...steersOf(steps), cleaned], resumes: this.earlier }
      : { input: this.input, steers: [...lastingSteers(this.earlier), cleaned] };
    const [record] = await this.start([{ ...request, fresh: true }], { cause: 'steer' });
    return record as CheckRecord;
  }

  /** Returns to the check that this one followed. This one stays in the thread, with all that was typed for it. */
  async undo(previous: CheckRecord | undefined): Promise<CheckRecord> {
    const { id } = this.earlier;
    if (!previous || this.checks.isPrivate !== this.earlier.private)
      throw new Error(t('The earlier check is gone, so this cannot be undone.'));
    await this.cards.replace(id, () => [previous]);
    await this.checks.finished(id);
    await this.checks.returnTo(previous);
    return previous;
  }

  amended(change: Omit<RequestBody<'followUp'>, 'id'>): Promise<CheckRecord> {
    const { answer, withoutAnswer, page, checkedAs, withoutPicture, evidence, withoutEvidence, search } =
      change;
    const { claim, context, given, checkedAs: wording } = this.input;
    const input: Partial<CheckInput> = withoutPicture ? { image: null } : {};
    if (answer || withoutAnswer) {
      input.context = changeAnswers(context, answer, withoutAnswer);
      // New context calls for new brackets. A wording of the reader's own stays.
      if (wording && bracketsIn(claim, wording)) input.checkedAs = null;
    }
    if (page) Object.assign(input, { page, checkedAs: null });
    if (evidence || withoutEvidence) {
      const others = given.filter(({ text }) => text !== evidence && text !== withoutEvidence);
      input.given = evidence ? [...others, { text: evidence }] : others;
    }
    if (search) input.search = true;
    if (checkedAs !== undefined) {
      input.checkedAs = checkedAs.replace(/\s+/g, ' ').trim();
      assertCheckable(input.checkedAs);
    }
    const cause =
      (input.given && 'evidence') || (search && 'search') || (withoutPicture && 'picture') || 'context';
    return this.startOne(input, { cause }, search && this.input.search);
  }

  /** Blocks the site of one of the check's sources, and checks again. */
  async withoutSiteOf(url: string): Promise<CheckRecord> {
    const { site, list } = await standingOf(this.earlier, url);
    await listSite(site, 'blocked');
    const blocked = list === 'blocked' ? undefined : { site, wasPreferred: list === 'preferred' };
    return this.startOne({}, { cause: 'again', blocked });
  }

  withPicture(image: string): Promise<CheckRecord> {
    return this.startOne({ image }, { cause: 'picture' });
  }

  async split(): Promise<CheckRecord[]> {
    const { claim, checkedAs } = this.input;
    const { checker } = await loadSetup();
    const origin: RequestStep[] = [];
    const parts = await keepingAlive(
      splitClaim(
        checkedAs && !bracketsIn(claim, checkedAs) ? checkedAs : claim,
        checker.options.languageModel,
        {
          signal: this.checks.closed,
          onRequest: (request) => {
            origin.push(request);
            this.checks.countRequest(request, checker.model);
          },
        },
      ),
    );
    return this.start(
      parts.map((part) => ({
        input: { ...this.input, claim: part, checkedAs: null },
        splitFrom: claim,
        origin,
      })),
    );
  }

  private async startOne(change: Partial<CheckInput>, cause: Cause, fresh = false): Promise<CheckRecord> {
    const [record] = await this.start(
      [{ input: { ...this.input, ...change }, steers: lastingSteers(this.earlier), fresh }],
      cause,
    );
    return record as CheckRecord;
  }

  private async start(requests: Omit<CheckRequest, 'page'>[], cause?: Cause): Promise<CheckRecord[]> {
    const { id, page, splitFrom, article, assessment } = this.earlier;
    const steers = requests[0]?.steers ?? [];
    const before = cause && {
      outcome: assessment.outcome,
      reason: assessment.reason,
      ...cause,
      ...(steers.length > 0 && { steers }),
    };
    // These were paid for with the first check, perhaps in another month.
    const origin = this.earlier.origin.map((request) => ({ ...request, usage: null }));
    const started = requests.map((request) =>
      this.checks.start({ page, previousId: id, before, splitFrom, article, origin, ...request }),
    );
    const current = (): CheckRecord[] => started.map((record) => this.checks.current(record));
    if (this.checks.isPrivate === this.earlier.private) await this.cards.replace(id, current);
    return current();
  }
}
