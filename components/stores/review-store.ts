import { create } from 'zustand';
import { toError } from '@/lib/check/errors';
import type { Draft } from '@/lib/documents/drafts/draft';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { t } from '@/lib/locale/translate';
import { claimsOf, type DraftClaim } from '@/lib/review/claims';
import { review } from '@/lib/review/review';
import type { EarlierNote, Entry } from '@/lib/review/standing';
import { concurrencyFor, loadSetup } from '@/lib/storage/from-settings';
import {
  addModel,
  changeClaim,
  earlierNotes,
  keyOf,
  listReviews,
  loadReview,
  type SavedReview,
} from '@/lib/storage/saved-reviews';
import { messageOf } from '@/lib/wording/failures';
import { withLock } from './with-lock';

export interface OpenReview {
  saved: SavedReview;
  draft: Draft;
  entries: Entry[];
  earlier: EarlierNote[];
}

interface ReviewState {
  /** Undefined until they are read. */
  all?: SavedReview[];
  open: OpenReview | null;
  running: { done: number; total: number; stopper: AbortController } | null;
  problem: string | null;
}

export const useReview = create<ReviewState>(() => ({ open: null, running: null, problem: null }));

/** Shows the review that the page's address names, so that a reload or a bookmark brings it back. */
export async function followAddress(): Promise<void> {
  useReview.getState().running?.stopper.abort();
  try {
    const { saved, known } = await loadReview(new URLSearchParams(location.search).get('id') ?? '');
    const draft = saved ? draftOfText(saved.text, 'draft.md') : [];
    const claims = await claimsOf(draft);
    const entries = claims.map((claim) => ({ claim, ...known.get(keyOf(claim)) }));
    useReview.setState({
      all: await listReviews(),
      open: saved ? { saved, draft, entries, earlier: earlierNotes(known, claims) } : null,
      problem: null,
    });
  } catch (error) {
    useReview.setState({ problem: messageOf(error) });
  }
}

export function openReview(id: string): Promise<void> {
  history.replaceState(null, '', id ? `?id=${id}` : location.pathname);
  return followAddress();
}

export async function changeEntry(
  { id }: SavedReview,
  claim: DraftClaim,
  change: Omit<Entry, 'claim'>,
): Promise<void> {
  const key = keyOf(claim);
  useReview.setState(({ open }) =>
    open?.saved.id === id
      ? {
          open: {
            ...open,
            entries: open.entries.map((entry) =>
              entry.claim.text === claim.text && keyOf(entry.claim) === key ? { ...entry, ...change } : entry,
            ),
          },
        }
      : {},
  );
  await changeClaim(id, key, change);
}

export async function deleteEarlierNote({ id }: SavedReview, key: string): Promise<void> {
  await changeClaim(id, key, { note: '' });
  useReview.setState(({ open }) => ({
    open: open && { ...open, earlier: open.earlier.filter((note) => note.key !== key) },
  }));
}

async function run(saved: SavedReview, claims: DraftClaim[]): Promise<void> {
  // An unsourced claim comes here only when the user asks for a search.
  const { checker } = await loadSetup({ searchMode: 'always' });
  const stopper = new AbortController();
  let done = 0;
  const showProgress = (): void => useReview.setState({ running: { done, total: claims.length, stopper } });
  const models = await addModel(saved.id, checker.model);
  useReview.setState(({ open }) =>
    open?.saved.id === saved.id ? { open: { ...open, saved: { ...open.saved, models } } } : {},
  );
  showProgress();
  try {
    const refusal = await review(claims, checker, {
      fromLoopback: saved.fromLoopback,
      concurrency: concurrencyFor(checker),
      signal: stopper.signal,
      async onFinding(claim, finding) {
        await changeEntry(saved, claim, { finding });
        done += 1;
        if (!stopper.signal.aborted) showProgress();
      },
    });
    if (refusal) throw toError(refusal);
  } finally {
    stopper.abort();
    useReview.setState({ running: null });
  }
}

/** Each finding is stored as it comes, so a closed tab loses only those under way. */
export function checkEntries(saved: SavedReview, entries: Entry[]): Promise<void> {
  const claims = [...new Map(entries.map(({ claim }) => [keyOf(claim), claim])).values()];
  return withLock(`review ${saved.id}`, t('This review is already running, here or in another tab.'), () =>
    run(saved, claims),
  );
}
