import { idsBetween } from '@/lib/locale/id';
import type { CheckState } from './check-record';
import { getChecks, getThread } from './history';
import { historyDatabase } from './history-database';
import type { HistoryEntry } from './history-entry';
import { type ThreadView, withThreads } from './own-word';
import { searchWords } from './search-words';

/** A thread matches by the check that it stands at. */
export interface HistoryFilter {
  /** Each of its words must begin a word of the claim, the page's title, the site or the user's note. */
  text?: string;
  state?: CheckState;
  site?: string;
  model?: string;
  /** From this time, and before `to`. */
  from?: number;
  to?: number;
}

export interface HistoryQuery extends HistoryFilter {
  limit: number;
  /** Adds the other matching checks of each article that is found. */
  wholeArticles?: boolean;
}

export interface HistoryPage {
  threads: ThreadView[];
  hasMore: boolean;
  /** The query left some checks out, so an empty page is not an empty history. */
  filtered: boolean;
  /** How many of the matching records could not be read. */
  damaged: number;
}

// A word in fewer checks than this is looked up in the index. A commoner one is met soon among the newest.
const RARE = 1_500;
const BATCH = 200;
const FACETS = ['state', 'site', 'model'] as const;

type Matcher = (entry: HistoryEntry | undefined) => entry is HistoryEntry;

/** The words of each note that holds one of the filter's, by its thread's current check. Notes are few, so they need no index. */
async function notesFor({ text = '' }: HistoryFilter): Promise<Map<string, string[]>> {
  const wanted = searchWords(text);
  if (wanted.length === 0) return new Map();
  const { store } = (await historyDatabase()).transaction('reviews');
  const [keys, reviews] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const notes = keys
    .map((key, at) => ({ key, words: searchWords(String(reviews[at]?.note ?? '')) }))
    .filter(({ words }) => wanted.some((word) => begins(words, word)));
  return new Map(
    await Promise.all(
      notes.map(async ({ key, words }) => [(await getThread(key))?.current ?? '', words] as const),
    ),
  );
}

const begins = (known: string[] | undefined, word: string): boolean =>
  known?.some((one) => one.startsWith(word)) ?? false;

function matcherOf(filter: HistoryFilter, notes: Map<string, string[]>): Matcher {
  const words = searchWords(filter.text ?? '');
  const [lowest, highest] = idsBetween(filter.from, filter.to);
  return (entry): entry is HistoryEntry =>
    Array.isArray(entry?.words) &&
    !entry.earlier &&
    entry.id >= lowest &&
    entry.id < highest &&
    FACETS.every((facet) => !filter[facet] || entry[facet] === filter[facet]) &&
    words.every((word) => begins(entry.words, word) || begins(notes.get(entry.id), word));
}

/** Reads backwards in ranges of ids, which is far quicker than a cursor and leaves the page free between them. */
export async function* entriesNewestFirst(
  { from, to }: HistoryFilter,
  firstSize = BATCH,
): AsyncGenerator<HistoryEntry[]> {
  const database = await historyDatabase();
  let [lowest, below] = idsBetween(from, to);
  for (let size = firstSize; lowest < below; size = Math.min(size * 4, 3_200)) {
    const { store } = database.transaction('entries');
    const newest = await store.openKeyCursor(IDBKeyRange.bound(lowest, below, false, true), 'prev');
    if (!newest) return;
    const lower: string = (await newest.advance(size))?.key ?? lowest;
    yield (await store.getAll(IDBKeyRange.bound(lower, below, false, true))).reverse();
    below = lower;
  }
}

async function* entriesOf(ids: string[]): AsyncGenerator<(HistoryEntry | undefined)[]> {
  for (let at = 0; at < ids.length; at += BATCH) {
    const { store } = (await historyDatabase()).transaction('entries');
    yield Promise.all(ids.slice(at, at + BATCH).map((id) => store.get(id)));
  }
}

/** The ids under the filter's rarest word or facet, newest first. Null if none is rare. */
async function rareIds(filter: HistoryFilter, noted: string[]): Promise<string[] | null> {
  const { store } = (await historyDatabase()).transaction('entries');
  const lists = await Promise.all([
    ...searchWords(filter.text ?? '')
      .slice(0, 8)
      .map((word) => store.index('words').getAllKeys(IDBKeyRange.bound(word, `${word}\uffff`), RARE)),
    ...FACETS.filter((facet) => filter[facet]).map((facet) =>
      store.index(facet).getAllKeys(filter[facet], RARE),
    ),
  ]);
  const [rarest] = lists.sort((a, b) => a.length - b.length);
  return rarest && rarest.length < RARE ? [...new Set([...rarest, ...noted])].sort().reverse() : null;
}

/** Newest first. */
export async function matchingEntries(filter: HistoryFilter, count = Infinity): Promise<HistoryEntry[]> {
  const notes = await notesFor(filter);
  const [matches, rare] = [matcherOf(filter, notes), await rareIds(filter, [...notes.keys()])];
  const found: HistoryEntry[] = [];
  for await (const batch of rare ? entriesOf(rare) : entriesNewestFirst(filter, Math.min(count, BATCH))) {
    if (found.push(...batch.filter(matches)) >= count) break;
  }
  return found.slice(0, count);
}

async function withArticles(entries: HistoryEntry[], filter: HistoryFilter): Promise<string[]> {
  const matches = matcherOf(filter, await notesFor(filter));
  const index = (await historyDatabase()).transaction('entries').store.index('article');
  const seen = new Set<string>();
  const groups = entries.map(async ({ id, article }) => {
    if (!article) return [id];
    if (seen.has(article)) return [];
    seen.add(article);
    return (await index.getAll(article)).filter(matches).map((entry) => entry.id);
  });
  return (await Promise.all(groups)).flat();
}

export async function searchHistory({ limit, wholeArticles, ...filter }: HistoryQuery): Promise<HistoryPage> {
  const entries = await matchingEntries(filter, limit + 1);
  const shown = entries.slice(0, limit);
  const ids = wholeArticles ? await withArticles(shown, filter) : shown.map(({ id }) => id);
  const records = await getChecks(ids);
  return {
    threads: await withThreads(records),
    hasMore: entries.length > limit,
    filtered: Object.values(filter).some(Boolean),
    damaged: ids.length - records.length,
  };
}

/** Every site or model that history holds, in order. */
export async function valuesOf(facet: 'site' | 'model'): Promise<string[]> {
  const values: string[] = [];
  let cursor = await (await historyDatabase())
    .transaction('entries')
    .store.index(facet)
    .openKeyCursor(null, 'nextunique');
  for (; cursor; cursor = await cursor.continue()) if (cursor.key) values.push(cursor.key);
  return values;
}
