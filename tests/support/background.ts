import { Cards } from '@/lib/jobs/cards';
import { createHandlers } from '@/lib/jobs/handlers';
import { Scopes } from '@/lib/jobs/scopes';
import { historyFiles } from '@/lib/sharing/history-file';
import { requestsBetween } from '@/lib/storage/history';
import { searchHistory } from '@/lib/storage/history-search';
import { wholeThreads } from '@/lib/storage/own-word';

const PAGE = { url: 'https://gazette.example/story', title: 'Harbour Gazette' };

/** The background's own handlers, with no browser. The test mocks `wxt/browser` and IndexedDB. */
export function startBackground() {
  const events = { changed() {}, stored() {} };
  const scopes = new Scopes(events, events);
  const handlers = createHandlers(scopes, new Cards(), null, null, () => {});
  const ask = (name, body = {}) => handlers[name](body, { cardTab: null, isPrivate: false });
  const ended = async (started) => scopes.normal.finished((await started).id);
  const rows = async () => (await searchHistory({ limit: 100 })).threads;
  const everything = async () => wholeThreads((await rows()).map(({ record }) => record));
  return {
    ask,
    rows,
    everything,
    step: (name, { id }, body) => ended(ask(name, { id, ...body })),
    highlight: (claim, url = PAGE.url) =>
      ended(scopes.normal.open({ input: { claim }, page: { ...PAGE, url } })),
    exported: async () => historyFiles({ checks: await everything(), requests: await requestsBetween() })[0],
    imported: (file) => ask('importHistory', { url: URL.createObjectURL(file), onlyRecent: true }),
  };
}
