import { create } from 'zustand';
import { draftOfStored } from '@/lib/documents/drafts/markdown';
import { claimsOf } from '@/lib/review/claims';
import { countsOf } from '@/lib/review/standing';
import type { SavedReview } from '@/lib/storage/review-database';
import { changeReview, entryOf, listReviews, loadReview } from '@/lib/storage/saved-reviews';
import { messageOf } from '@/lib/wording/failures';
import { queueChecks, stopChecks } from './review-checks';
import { type OpenReview, ReviewSession } from './review-session';

interface ReviewState {
  /** Undefined until they are read. */
  all?: SavedReview[];
  open: OpenReview | null;
  problem: string | null;
}

export const useReview = create<ReviewState>(() => ({ open: null, problem: null }));

export const showProblem = (error: unknown): void => useReview.setState({ problem: messageOf(error) });

/** A review that an earlier release stored has no counts until they are made here. */
async function list(): Promise<void> {
  const all = await listReviews();
  useReview.setState({ all, open: null });
  for (const { id, text, files } of all.filter(({ counts }) => !counts)) {
    const [{ known }, draft] = [await loadReview(id), draftOfStored(text)];
    const entries = (await claimsOf(draft)).map((claim) => entryOf(known, claim, files));
    const counted = await changeReview(id, () => ({ counts: countsOf(entries, draft) }));
    useReview.setState(({ all }) => ({ all: all?.map((one) => (one.id === id ? counted : one)) }));
  }
}

/** Shows the review that the page's address names, so that a reload or a bookmark brings it back. */
export async function followAddress(): Promise<void> {
  stopChecks();
  try {
    await useReview.getState().open?.session.close();
    useReview.setState({ problem: null });
    const { saved, known } = await loadReview(new URLSearchParams(location.search).get('id') ?? '');
    if (!saved) return await list();
    const session: ReviewSession = new ReviewSession(saved, known, {
      onChange: (open) => useReview.setState({ open }),
      onEdited(keys) {
        if (session.isStored) useReview.setState({ problem: null });
        queueChecks(session, keys);
      },
      onError: showProblem,
    });
    await session.start();
  } catch (error) {
    showProblem(error);
  }
}

export function openReview(id: string): Promise<void> {
  history.replaceState(null, '', id ? `?id=${id}` : location.pathname);
  return followAddress();
}
