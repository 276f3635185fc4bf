import { failure, toFailure } from '@/lib/check/errors';
import type { EvidenceSource, SearchQuery } from '@/lib/check/interfaces';
import type { StepOf } from '@/lib/check/schema';
import { admitsResult, NO_LISTS, type SiteLists } from '@/lib/check/site-lists';
import { addUsage } from '@/lib/check/usage';
import { newId } from '@/lib/locale/id';
import type { Document } from '@/lib/support/schema';
import { Deadline } from './deadline';

const DEADLINE_MS = 8_000;
const MOST_TITLES = 10;

type Query = Omit<SearchQuery, 'onSent' | 'onBilled' | 'offClock'>;
type Answer = { documents: Document[]; step: StepOf<'search'> };

async function askNow(source: EvidenceSource, query: Query, lists: SiteLists, id: string): Promise<Answer> {
  const deadline = source.deadlineMs ?? DEADLINE_MS;
  const timeout = new Deadline(deadline);
  const step: Answer['step'] = {
    type: 'search',
    id,
    source: source.id,
    queries: [],
    found: 0,
    usage: null,
    failure: null,
  };
  try {
    const results = await source.search({
      ...query,
      signal: AbortSignal.any([query.signal, timeout.signal]),
      offClock: (wait) => timeout.offClock(wait),
      onSent(sent) {
        step.queries.push(sent);
        if (source.sites?.only || source.sites?.without) step.sites = source.sites;
      },
      onBilled(usage) {
        step.usage = addUsage(step.usage, usage);
      },
    });
    const documents = results.filter(({ url }) => admitsResult(lists, url));
    return {
      documents,
      step: {
        ...step,
        found: documents.length,
        ...(documents.length < results.length && { leftOut: results.length - documents.length }),
        ...(!source.leadsOnly && {
          titles: documents.slice(0, MOST_TITLES).flatMap(({ title }) => title?.slice(0, 140) ?? []),
        }),
      },
    };
  } catch (error) {
    const cause = timeout.signal.aborted
      ? failure('search-timed-out', { seconds: deadline / 1000 })
      : toFailure(error);
    return { documents: [], step: { ...step, failure: cause } };
  } finally {
    timeout.stop();
  }
}

/** Gives the results that `lists` admit. Never rejects: a failure is noted in the step. */
export function askSource(source: EvidenceSource, query: Query, lists = NO_LISTS): Promise<Answer> {
  const id = newId();
  return source.inTurn?.(() => askNow(source, query, lists, id)) ?? askNow(source, query, lists, id);
}
