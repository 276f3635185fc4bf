import type { DBSchema } from 'idb';
import type { Check } from '@/lib/check/schema';
import { type Draft, titleOf } from '@/lib/documents/drafts/draft';
import { markdownOf } from '@/lib/documents/drafts/markdown';
import { newId } from '@/lib/locale/id';
import { t } from '@/lib/locale/translate';
import { type DraftClaim, keyOf, ownKeyOf } from '@/lib/review/claims';
import { type Finding, readFinding } from '@/lib/review/finding';
import type { EarlierNote, Entry } from '@/lib/review/standing';
import { mergeEdits } from '@/lib/text/merge';
import { lazyDatabase } from './database';
import { type FindingV1, upgradeFinding } from './finding-v1';
import { pack, unpack } from './pack';

export interface SavedReview {
  id: string;
  title: string;
  /** The draft as Markdown. */
  text: string;
  fromLoopback: boolean;
  /** The models that have read it. */
  models: string[];
}

type Known = Omit<Entry, 'claim'>;

interface Schema extends DBSchema {
  reviews: { key: string; value: SavedReview };
  claims: { key: [review: string, claim: string]; value: Known & { key: string } };
}

const database = lazyDatabase<Schema>('caveat-reviews', [
  (created) => {
    created.createObjectStore('reviews', { keyPath: 'id' });
    created.createObjectStore('claims');
  },
]);

const claimsOfReview = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** A claim with its finding, and with what the user wrote about it. */
export function entryOf(known: Map<string, Known>, claim: DraftClaim): Entry {
  const own = known.get(ownKeyOf(claim));
  return { claim, ...own, finding: known.get(keyOf(claim))?.finding ?? own?.finding };
}

export function earlierNotes(known: Map<string, Known>, claims: DraftClaim[]): EarlierNote[] {
  const current = new Set(claims.map(ownKeyOf));
  return [...known].flatMap(([key, { note }]) =>
    note && !current.has(key) ? { key, sentence: JSON.parse(key)[0], note } : [],
  );
}

/** Newest first. */
export async function listReviews(): Promise<SavedReview[]> {
  return (await (await database()).getAll('reviews')).reverse();
}

/** Notes that a model reads the draft. It changes nothing else, since another tab may have edited it. */
export async function addModel(id: string, model: string): Promise<string[]> {
  const { store, done } = (await database()).transaction('reviews', 'readwrite');
  const saved = await store.get(id);
  if (!saved) throw new Error(t('This draft was deleted in another tab.'));
  const models = [...new Set([...saved.models, model])];
  await Promise.all([store.put({ ...saved, models }), done]);
  return models;
}

/** Stores a new draft. Resolves with its id. */
export async function saveDraft(
  draft: Draft,
  { fromLoopback }: Pick<SavedReview, 'fromLoopback'>,
): Promise<string> {
  const id = newId();
  await (await database()).put('reviews', {
    id,
    title: titleOf(draft),
    text: markdownOf(draft),
    fromLoopback,
    models: [],
  });
  return id;
}

/** Stores an edit of `base`, beside whatever another tab has changed since. It brings back a draft that was deleted there. */
export async function editDraft(base: SavedReview, edited: Draft): Promise<void> {
  const { store, done } = (await database()).transaction('reviews', 'readwrite');
  const stored = (await store.get(base.id)) ?? base;
  const text = mergeEdits(base.text, stored.text, markdownOf(edited));
  await Promise.all([store.put({ ...stored, title: titleOf(edited), text }), done]);
}

const mapCheck = (finding: Finding, change: (check: Check) => Check): Finding => ({
  ...finding,
  check: finding.check && change(finding.check),
});

export async function loadReview(id: string): Promise<{ saved?: SavedReview; known: Map<string, Known> }> {
  const opened = await database();
  const [saved, claims] = await Promise.all([
    opened.get('reviews', id),
    opened.getAll('claims', claimsOfReview(id)),
  ]);
  const current = (finding?: Finding | FindingV1): Finding | undefined =>
    (finding && 'backed' in finding
      ? upgradeFinding(finding)
      : readFinding(finding && mapCheck(finding, unpack))) ?? undefined;
  return {
    saved,
    known: new Map(
      claims.map(({ key, finding, ...known }) => [key, { ...known, finding: current(finding) }]),
    ),
  };
}

async function updateClaim(id: string, key: string, change: (stored: Known) => Known): Promise<Known> {
  const { store, done } = (await database()).transaction('claims', 'readwrite');
  const stored = (await store.get([id, key])) ?? {};
  const changed = { ...stored, ...change(stored), key };
  await Promise.all([store.put(changed, [id, key]), done]);
  return changed;
}

/** Changes only the fields given, so that a note and a finding that arrive together both stay. */
export async function changeClaim(id: string, key: string, change: Known): Promise<void> {
  await updateClaim(id, key, () => ({
    ...change,
    ...(change.finding && { finding: mapCheck(change.finding, pack) }),
  }));
}

/** Resolves with the whole note, which may hold another tab's edits too. */
export async function editNote(id: string, key: string, base: string, typed: string): Promise<string> {
  return (
    (await updateClaim(id, key, ({ note = '' }) => ({ note: mergeEdits(base, note, typed) }))).note ?? ''
  );
}

export async function deleteReview(id: string): Promise<void> {
  const change = (await database()).transaction(['reviews', 'claims'], 'readwrite');
  await Promise.all([
    change.objectStore('reviews').delete(id),
    change.objectStore('claims').delete(claimsOfReview(id)),
    change.done,
  ]);
}
