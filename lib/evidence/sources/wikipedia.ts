import PQueue from 'p-queue';
import * as z from 'zod/mini';
import { CheckError } from '@/lib/check/errors';
import type { CitedPage, EvidenceSource, SearchQuery } from '@/lib/check/interfaces';
import { admitsResult, NO_LISTS } from '@/lib/check/site-lists';
import type { Document } from '@/lib/support/schema';
import { termMaker, wordsIn } from '@/lib/text/words';
import { version } from '@/package.json';
import { WIKIPEDIA } from '../catalog';
import { queriesFor } from '../queries';
import {
  addressOf,
  fetchJson,
  listOf,
  optionalText,
  RUNS_IN_BROWSER,
  type SourceConfig,
  webResult,
} from './http';
import { Pace } from './pace';
import { safeSentences } from './wikipedia-extract';

const RESULTS = 4;
const READ_IN_FULL = 2;
const MOST_ARTICLES = 5;
const MOST_RECENT = 20;
const FULL_TEXT_WITHIN_MS = 3_500;
// An article is a page, and may be larger than a search's reply.
const MOST_ARTICLE_BYTES = 10 * 1024 * 1024;
const MINUTE_MS = 61_000;
// Wikimedia's limits for a browser or a client that gives a contact, and for any other.
const PACES = { known: new Pace(200, MINUTE_MS), unknown: new Pace(10, MINUTE_MS) };

// Wikimedia asks clients to keep to three requests at a time, and one search makes as many.
const turns = new PQueue({ concurrency: 1 });

const pageShape = z.object({
  title: z.string(),
  index: z.catch(z.number(), 0),
  extract: optionalText,
  fullurl: optionalText,
});
const replyShape = z.object({
  error: z.optional(z.unknown()),
  query: z.optional(z.object({ pages: z.optional(listOf(pageShape)) })),
});
const parsedShape = z.object({ parse: z.object({ text: z.string() }) });
type Page = z.infer<typeof pageShape>;

// Norwegian's own tag only redirects.
const hostOf = ({ language }: SearchQuery): string => `${language === 'nb' ? 'no' : language}.wikipedia.org`;

/** Joins the results of several queries. An article counts for its places in them, and for a title that the claim names. */
function likeliestFirst(lists: Page[][], { text, context = '', language }: SearchQuery): Page[] {
  const termOf = termMaker(language);
  const termsOf = (words: string): string[] => wordsIn(words).flatMap((word) => termOf(word) ?? []);
  const said = new Set(termsOf(`${text} ${context}`));
  const worth = ({ title }: Page): number => {
    const terms = termsOf(title.replace(/ \(.*/, ''));
    const named = terms.filter((term) => said.has(term)).length / (terms.length || 1);
    const places = lists
      .map((list) => list.findIndex((page) => page.title === title))
      .filter((at) => at >= 0);
    return places.reduce((total, at) => total + 1 / (1 + at), 2 * named ** 2);
  };
  return [...new Map(lists.flat().map((page) => [page.title, page])).values()].sort(
    (a, b) => worth(b) - worth(a),
  );
}

export function wikipedia({ url, contact, sites = NO_LISTS }: SourceConfig): EvidenceSource {
  const agent = `Caveat/${version} (${contact ?? 'claim checker'})`;
  const headers = { 'Api-User-Agent': agent, ...(!RUNS_IN_BROWSER && { 'User-Agent': agent }) };
  const pace = url === WIKIPEDIA.url ? PACES[RUNS_IN_BROWSER || contact ? 'known' : 'unknown'] : undefined;
  // The queries of one check mostly lead to the same articles.
  const recent = new Map<string, CitedPage>();

  const addressFor = (query: SearchQuery, parameters: Record<string, string | number>): URL =>
    addressOf(url.replace('//en.wikipedia.org', `//${hostOf(query)}`), '/w/api.php', {
      format: 'json',
      formatversion: 2,
      origin: '*',
      ...parameters,
    });

  async function pages(query: SearchQuery, parameters: Record<string, string | number>): Promise<Page[]> {
    const address = addressFor(query, {
      action: 'query',
      prop: 'extracts|info',
      inprop: 'url',
      explaintext: 1,
      ...parameters,
    });
    const reply = await fetchJson(address, replyShape, query, { headers, pace });
    if (reply.error) throw new CheckError('search-reported-error');
    return (reply.query?.pages ?? []).sort((a, b) => a.index - b.index);
  }

  async function find(query: SearchQuery): Promise<Page[]> {
    const searches = queriesFor(query)
      .slice(0, query.isQuery ? 1 : undefined)
      .map((gsrsearch) => {
        query.onSent(gsrsearch);
        return pages(query, {
          generator: 'search',
          gsrsearch,
          gsrlimit: RESULTS,
          exintro: 1,
          exlimit: RESULTS,
        });
      });
    const answers = await Promise.allSettled(searches);
    const lists = answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
    // One query that fails costs no other, unless the others found nothing.
    if (lists.flat().length === 0) await Promise.all(searches);
    return likeliestFirst(lists, query).slice(0, MOST_ARTICLES);
  }

  /** The article as its readers see it. Undefined if it does not come in time. */
  async function inFull(query: SearchQuery, { title }: Page): Promise<CitedPage | undefined> {
    const name = `${query.language} ${title}`;
    if (recent.has(name)) return recent.get(name);
    const address = addressFor(query, {
      action: 'parse',
      page: title,
      prop: 'text',
      disableeditsection: 1,
      disablelimitreport: 1,
      disabletoc: 1,
    });
    const limits = { withinMs: FULL_TEXT_WITHIN_MS, mostBytes: MOST_ARTICLE_BYTES };
    const article = await Promise.all([
      fetchJson(address, parsedShape, query, { headers, pace, ...limits }),
      import('../pages/page-text'),
    ])
      .then(([{ parse }, { htmlDocument }]) => htmlDocument(parse.text))
      .catch(() => undefined);
    if (!article?.text) return undefined;
    recent.set(name, article);
    if (recent.size > MOST_RECENT) recent.delete(recent.keys().next().value as string);
    return article;
  }

  return {
    id: 'wikipedia',
    inTurn: (work) => turns.add(work),
    async search(query): Promise<Document[]> {
      // No result could be kept, so nothing is sent.
      if (url === WIKIPEDIA.url && !admitsResult(sites, hostOf(query))) return [];
      const found = (await find(query)).map(async (page, rank) => {
        const { title, extract = '', fullurl } = page;
        const article = rank < (query.isQuery ? 1 : READ_IN_FULL) ? await inFull(query, page) : undefined;
        return webResult({
          ...(article ?? { text: safeSentences(extract, query.language) }),
          title,
          publisher: 'Wikipedia',
          url: fullurl ?? `https://${hostOf(query)}/wiki/${encodeURIComponent(title.replaceAll(' ', '_'))}`,
        });
      });
      return (await Promise.all(found)).flat();
    },
  };
}
