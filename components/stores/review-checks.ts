import { create } from 'zustand';
import { toError } from '@/lib/check/errors';
import { type BatchControl, runBatch } from '@/lib/connect/batch';
import { t } from '@/lib/locale/translate';
import { type Agreement, covers, sitesOf, widened } from '@/lib/review/agreement';
import { type DraftClaim, keyOf } from '@/lib/review/claims';
import { dueOf } from '@/lib/review/due-links';
import type { Finding } from '@/lib/review/finding';
import { reviewJob } from '@/lib/review/review';
import type { Entry } from '@/lib/review/standing';
import { loadSetup, type Setup } from '@/lib/storage/from-settings';
import type { SavedReview } from '@/lib/storage/review-database';
import { changeReview } from '@/lib/storage/saved-reviews';
import type { Settings } from '@/lib/storage/settings';
import { messageOf } from '@/lib/wording/failures';
import { abortBatch, startBatch, useBatch } from './batch-store';
import type { OpenReview, ReviewSession } from './review-session';

// Long enough that few half-written sentences are sent.
const WRITING_PAUSE_MS = 1_500;

/** `keys` are the sentences to be checked without a click, as far as the user has agreed. */
export const useQueue = create<{ keys: Set<string>; problem: string | null }>(() => ({
  keys: new Set(),
  problem: null,
}));
let timer: ReturnType<typeof setTimeout> | undefined;

function needsOf({ files }: SavedReview, { provider, connections }: Settings, entries: Entry[]): Agreement {
  const { baseUrl, model } = connections[provider] ?? {};
  return {
    judge: JSON.stringify([provider, baseUrl, model]),
    sites: sitesOf(entries),
    fileIds: files.map(({ id }) => id),
  };
}

export const isAgreed = (saved: SavedReview, settings: Settings, entries: Entry[]): boolean =>
  covers(saved.agreed, needsOf(saved, settings, entries));

export const isSearched = (finding?: Finding): boolean =>
  Boolean(finding?.check && !finding.citations.length);

const setUp = (): Promise<Setup> => loadSetup({ searchMode: 'always' });

/** Each finding is stored as it comes, so a closed tab loses only those under way. */
async function check(
  { session, saved, files }: OpenReview,
  entries: Entry[],
  { checker }: Setup,
  how: { pagesOnly?: boolean; unticked?: string[] },
): Promise<void> {
  const claims = entries.map(({ claim }) => claim);
  const fileIds = saved.files.map(({ id }) => id);
  function store(claim: DraftClaim, found: Finding): Promise<void> {
    // Files that say nothing of a sentence leave what a search found.
    const earlier = session.findingOf(claim);
    const keeps = !found.check && found.citations.length === 0 && isSearched(earlier);
    const finding = keeps && earlier?.standing !== 'not-checked' ? earlier : found;
    return session.changeKnown(keyOf(claim), { finding, fileIds });
  }
  async function run(control: BatchControl): Promise<void> {
    await session.change((id) =>
      changeReview(id, ({ models }) => ({ models: [...new Set([...models, checker.model])] })),
    );
    // A search is asked for in the place of the files and the paragraph's pages.
    const asked = (claim: DraftClaim): DraftClaim => (how.pagesOnly ? claim : { ...claim, nearby: [] });
    const rules = { ...how, allowLoopback: saved.fromLoopback, files: how.pagesOnly ? files : [] };
    const job = await reviewJob(claims.map(asked), checker, rules, control.abort);
    const gaveUp = await runBatch(
      claims,
      { ...job, ask: (claim) => job.ask(asked(claim)), onResult: store },
      control,
    ).finally(() => session.publish());
    if (gaveUp) throw toError(gaveUp);
  }
  const busy = t('This review is already running, here or in another tab.');
  await startBatch({ name: `review ${saved.id}`, busy }, checker, run, claims.length);
}

export async function searchFor(open: OpenReview, entry: Entry): Promise<void> {
  await check(open, [entry], await setUp(), {});
}

/** Keeps what the page has just announced as agreed, and checks these sentences. */
export async function agreeAndCheck(open: OpenReview, entries: Entry[], unticked: string[]): Promise<void> {
  const setup = await setUp();
  const now = needsOf(open.saved, setup.settings, entries);
  useQueue.setState({ problem: null });
  await open.session.change((id) =>
    changeReview(id, ({ agreed }) => ({ agreed: widened(agreed, now, unticked) })),
  );
  await check(open, entries, setup, { pagesOnly: true, unticked });
}

async function checkQueued(session: ReviewSession, keys: Set<string>): Promise<void> {
  const open = await session.settle();
  const { due, isRetry } = dueOf(open.entries, open.files.length > 0);
  if (isRetry || !open.saved.agreed) return;
  const setup = await setUp();
  const agreed = due.filter(
    (entry) => keys.has(keyOf(entry.claim)) && isAgreed(open.saved, setup.settings, [entry]),
  );
  const isStopped = useQueue.getState().keys.size === 0;
  if (agreed.length > 0 && !isStopped) await check(open, agreed, setup, { pagesOnly: true });
}

let isDraining = false;

async function drain(session: ReviewSession): Promise<void> {
  if (isDraining || useBatch.getState().running) return queueChecks(session, []);
  const { keys } = useQueue.getState();
  isDraining = true;
  const problem = await checkQueued(session, keys).then(() => null, messageOf);
  isDraining = false;
  useQueue.setState((now) => ({ keys: new Set([...now.keys].filter((key) => !keys.has(key))), problem }));
}

export function queueChecks(session: ReviewSession, added: string[], wait = WRITING_PAUSE_MS): void {
  const keys = new Set([...useQueue.getState().keys, ...added]);
  useQueue.setState({ keys });
  clearTimeout(timer);
  if (keys.size > 0) timer = setTimeout(() => drain(session), wait);
}

export function checkAgain(session: ReviewSession, { claim }: Entry): void {
  session.again.add(keyOf(claim));
  queueChecks(session, [keyOf(claim)], 0);
  session.publish();
}

export function stopChecks(): void {
  clearTimeout(timer);
  useQueue.setState({ keys: new Set(), problem: null });
  abortBatch();
}
