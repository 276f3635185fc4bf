import type { Check } from '@/lib/check/schema';
import { type Draft, titleOf } from '@/lib/documents/drafts/draft';
import { markdownOf } from '@/lib/documents/drafts/markdown';
import { newId } from '@/lib/locale/id';
import { type DraftClaim, keyOf, ownKeyOf } from '@/lib/review/claims';
import { type Finding, readFinding } from '@/lib/review/finding';
import { dependsOnFiles } from '@/lib/review/own-sources';
import type { EarlierNote, Entry } from '@/lib/review/standing';
import { mergeEdits } from '@/lib/text/merge';
import { type FindingV1, upgradeFinding } from './finding-v1';
import { pack, unpack } from './pack';
import { type Attached, database, type Known, partsOf, present, type SavedReview } from './review-database';

/** A claim with its finding, and with what the user wrote about it. A finding that quotes a file goes with that file. */
export function entryOf(known: Map<string, Known>, claim: DraftClaim, files: Attached[]): Entry {
  const [own, inPlace] = [known.get(ownKeyOf(claim)), known.get(keyOf(claim))];
  const { finding, fileIds = [] } = (inPlace?.finding ? inPlace : own) ?? {};
  const entry = { claim, dismissed: own?.dismissed, note: own?.note };
  if (!finding || !dependsOnFiles(claim, finding)) return { ...entry, finding };
  const read = files.filter(({ id }) => fileIds.includes(id));
  if (finding.citations.some(({ attached, url }) => attached && !read.some(({ name }) => name === url)))
    return entry;
  return { ...entry, finding, stale: read.length < Math.max(files.length, fileIds.length) };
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

export const readReview = async (id: string): Promise<SavedReview | undefined> =>
  (await database()).get('reviews', id);

/** Changes only the fields that `change` gives, since another tab may have changed the rest. */
export async function changeReview(
  id: string,
  change: (stored: SavedReview) => Partial<SavedReview>,
): Promise<SavedReview> {
  const { store, done } = (await database()).transaction('reviews', 'readwrite');
  const stored = present(await store.get(id));
  const changed = { ...stored, ...change(stored) };
  await Promise.all([store.put(changed), done]);
  return changed;
}

/** Stores a new draft, with its Word file if it came from one. Resolves with its id. */
export async function saveDraft(
  draft: Draft,
  { fromLoopback, docx }: { fromLoopback: boolean; docx?: Uint8Array },
): Promise<string> {
  const [id, text] = [newId(), markdownOf(draft)];
  const change = (await database()).transaction(['reviews', 'versions'], 'readwrite');
  await Promise.all([
    change
      .objectStore('reviews')
      .put({ id, title: titleOf(draft), text, changedAt: Date.now(), fromLoopback, models: [], files: [] }),
    docx && change.objectStore('versions').put({ original: { docx, text } }, id),
    change.done,
  ]);
  return id;
}

/** Stores an edit of `base`, beside whatever another tab has changed since. It brings back a draft that was deleted there. */
export async function editDraft(base: SavedReview, title: string, edited: string): Promise<SavedReview> {
  const { store, done } = (await database()).transaction('reviews', 'readwrite');
  const stored = (await store.get(base.id)) ?? { ...base, files: [], replaced: undefined };
  const saved = { ...stored, title, text: mergeEdits(base.text, stored.text, edited), changedAt: Date.now() };
  await Promise.all([store.put(saved), done]);
  return saved;
}

const mapCheck = (finding: Finding, change: (check: Check) => Check): Finding => ({
  ...finding,
  check: finding.check && change(finding.check),
});

export async function loadReview(id: string): Promise<{ saved?: SavedReview; known: Map<string, Known> }> {
  const opened = await database();
  const [saved, claims] = await Promise.all([
    opened.get('reviews', id),
    opened.getAll('claims', partsOf(id)),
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
  const change = (await database()).transaction(['reviews', 'claims', 'files', 'versions'], 'readwrite');
  await Promise.all([
    change.objectStore('reviews').delete(id),
    change.objectStore('claims').delete(partsOf(id)),
    change.objectStore('files').delete(partsOf(id)),
    change.objectStore('versions').delete(id),
    change.done,
  ]);
}
