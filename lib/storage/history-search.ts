import type { CheckRecord, CheckState } from './check-record';
import { getChecks, type HistoryEntry, historyDatabase } from './history';
import { searchWords } from './search-words';

export interface HistoryQuery {
  text?: string;
  state?: CheckState;
  limit: number;
}

export interface HistoryPage {
  records: CheckRecord[];
  hasMore: boolean;
  /** The query left some checks out, so an empty page is not an empty history. */
  filtered: boolean;
  /** How many of the matching records could not be read. */
  damaged: number;
}

// A word in fewer checks than this is looked up in the index. A commoner one is met soon among the newest.
const RARE = 1_500;
const BATCH = 200;

type IdCursor = { key: string; advance(count: number): Promise<IdCursor> } | null;
type Matcher = (entry: HistoryEntry | undefined) => entry is HistoryEntry;

function startingWith(word: string): IDBKeyRange {
  return IDBKeyRange.bound(word, `${word}\uffff`);
}

async function newestIds(state: CheckState | undefined, count: number): Promise<string[]> {
  const { store } = (await historyDatabase()).transaction('entries');
  const ids: string[] = [];
  let cursor = await (state
    ? store.index('state').openKeyCursor(state, 'prev')
    : store.openKeyCursor(null, 'prev'));
  for (; cursor && ids.length < count; cursor = await cursor.continue()) ids.push(cursor.primaryKey);
  return ids;
}

async function firstMatching(candidates: string[], matches: Matcher, count: number): Promise<string[]> {
  const database = await historyDatabase();
  const ids: string[] = [];
  for (let at = 0, size = count; at < candidates.length && ids.length < count; at += size, size = BATCH) {
    const { store } = database.transaction('entries');
    const entries = await Promise.all(candidates.slice(at, at + size).map((id) => store.get(id)));
    ids.push(...entries.filter(matches).map((entry) => entry.id));
  }
  return ids.slice(0, count);
}

/** Reads backwards in ranges of ids, which is far quicker than a cursor. */
async function scanNewest(matches: Matcher, count: number): Promise<string[]> {
  const database = await historyDatabase();
  const ids: string[] = [];
  let older: IDBKeyRange | null = null;
  for (let size = BATCH; ids.length < count; size = Math.min(size * 2, 3_200)) {
    const { store } = database.transaction('entries');
    const newest: IdCursor = await store.openKeyCursor(older, 'prev');
    if (!newest) break;
    const upper: string = newest.key;
    const lower: string = (await newest.advance(size))?.key ?? '';
    const entries = await store.getAll(IDBKeyRange.bound(lower, upper));
    ids.push(
      ...entries
        .reverse()
        .filter(matches)
        .map((entry) => entry.id),
    );
    older = IDBKeyRange.upperBound(lower, true);
  }
  return ids.slice(0, count);
}

async function matchingIds(words: string[], state: CheckState | undefined, count: number): Promise<string[]> {
  const matches: Matcher = (entry): entry is HistoryEntry =>
    Array.isArray(entry?.words) &&
    (!state || entry.state === state) &&
    words.every((word) => entry.words.some((known) => known.startsWith(word)));

  const { store } = (await historyDatabase()).transaction('entries');
  const lists = await Promise.all([
    ...words.slice(0, 8).map((word) => store.index('words').getAllKeys(startingWith(word), RARE)),
    ...(state ? [store.index('state').getAllKeys(state, RARE)] : []),
  ]);
  const [rarest = []] = lists.sort((a, b) => a.length - b.length);
  if (rarest.length === RARE) return scanNewest(matches, count);
  return firstMatching([...new Set(rarest)].sort().reverse(), matches, count);
}

/** The newest checks whose claim, page title or site has a word starting with each word of the query. */
export async function searchHistory({ text = '', state, limit }: HistoryQuery): Promise<HistoryPage> {
  const words = searchWords(text);
  const ids = await (words.length > 0 ? matchingIds(words, state, limit + 1) : newestIds(state, limit + 1));
  const shown = ids.slice(0, limit);
  const records = await getChecks(shown);
  return {
    records,
    hasMore: ids.length > limit,
    filtered: Boolean(text || state),
    damaged: shown.length - records.length,
  };
}
