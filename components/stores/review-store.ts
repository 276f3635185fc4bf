import { create } from 'zustand';
import { toError } from '@/lib/check/errors';
import { type BatchControl, runBatch } from '@/lib/connect/batch';
import type { Draft } from '@/lib/documents/drafts/draft';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { t } from '@/lib/locale/translate';
import { claimsOf, type DraftClaim, keyOf, ownKeyOf } from '@/lib/review/claims';
import { reviewJob } from '@/lib/review/review';
import type { EarlierNote, Entry } from '@/lib/review/standing';
import { loadSetup } from '@/lib/storage/from-settings';
import {
  addModel,
  changeClaim,
  earlierNotes,
  editNote,
  entryOf,
  listReviews,
  loadReview,
  type SavedReview,
} from '@/lib/storage/saved-reviews';
import { messageOf } from '@/lib/wording/failures';
import { abortBatch, startBatch } from './batch-store';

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
  problem: string | null;
}

export const useReview = create<ReviewState>(() => ({ open: null, problem: null }));

/** Shows the review that the page's address names, so that a reload or a bookmark brings it back. */
export async function followAddress(): Promise<void> {
  abortBatch();
  try {
    const { saved, known } = await loadReview(new URLSearchParams(location.search).get('id') ?? '');
    const draft = saved ? draftOfText(saved.text, 'draft.md') : [];
    const claims = await claimsOf(draft);
    const entries = claims.map((claim) => entryOf(known, claim));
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

function showChange(id: string, claim: DraftClaim, change: Omit<Entry, 'claim'>): string {
  const keyFor = change.finding ? keyOf : ownKeyOf;
  const key = keyFor(claim);
  useReview.setState(({ open }) =>
    open?.saved.id === id
      ? {
          open: {
            ...open,
            entries: open.entries.map((entry) =>
              entry.claim.text === claim.text && keyFor(entry.claim) === key
                ? { ...entry, ...change }
                : entry,
            ),
          },
        }
      : {},
  );
  return key;
}

export function changeEntry(
  { id }: SavedReview,
  claim: DraftClaim,
  change: Omit<Entry, 'claim' | 'note'>,
): Promise<void> {
  return changeClaim(id, showChange(id, claim, change), change);
}

export async function changeNote(
  { id }: SavedReview,
  claim: DraftClaim,
  base: string,
  typed: string,
): Promise<string> {
  const note = await editNote(id, ownKeyOf(claim), base, typed);
  showChange(id, claim, { note });
  return note;
}

export async function deleteEarlierNote({ id }: SavedReview, key: string): Promise<void> {
  await changeClaim(id, key, { note: '' });
  useReview.setState(({ open }) => ({
    open: open && { ...open, earlier: open.earlier.filter((note) => note.key !== key) },
  }));
}

/** Each finding is stored as it comes, so a closed tab loses only those under way. */
export async function checkEntries(
  saved: SavedReview,
  entries: Entry[],
  how: { pagesOnly?: boolean; unticked?: string[] },
): Promise<void> {
  const { checker } = await loadSetup({ searchMode: 'always' });
  const claims = entries.map(({ claim }) => claim);
  async function run(control: BatchControl): Promise<void> {
    const models = await addModel(saved.id, checker.model);
    useReview.setState(({ open }) =>
      open?.saved.id === saved.id ? { open: { ...open, saved: { ...open.saved, models } } } : {},
    );
    // A search is asked for in the place of the paragraph's pages.
    const asked = (claim: DraftClaim): DraftClaim => (how.pagesOnly ? claim : { ...claim, nearby: [] });
    const rules = { ...how, allowLoopback: saved.fromLoopback };
    const job = await reviewJob(claims.map(asked), checker, rules, control.abort);
    const gaveUp = await runBatch(
      claims,
      {
        ...job,
        ask: (claim) => job.ask(asked(claim)),
        onResult: (claim, finding) => changeEntry(saved, claim, { finding }),
      },
      control,
    );
    if (gaveUp) throw toError(gaveUp);
  }
  const busy = t('This review is already running, here or in another tab.');
  await startBatch({ name: `review ${saved.id}`, busy }, checker, run, claims.length);
}
