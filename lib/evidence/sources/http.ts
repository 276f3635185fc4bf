import { decodeHTML } from 'entities';
import * as z from 'zod/mini';
import { CheckError } from '@/lib/check/errors';
import type { FailureCode } from '@/lib/check/failure-codes';
import type { SearchQuery } from '@/lib/check/interfaces';
import type { SiteLists } from '@/lib/check/site-lists';
import { parseJson } from '@/lib/locale/json';
import { pause } from '@/lib/locale/timing';
import { readRetryAfter } from '@/lib/models/rejection';
import { readLimited } from '@/lib/models/transport';
import type { Document } from '@/lib/support/schema';
import { webUrl } from '@/lib/text/links';
import { cutToLength } from '../passages';
import type { Pace } from './pace';

export interface SourceConfig {
  url: string;
  key: string;
  /** How the service can reach the user of the command line. */
  contact?: string;
  sites?: SiteLists;
}

interface SearchRequest extends Omit<RequestInit, 'signal'> {
  /** Set where requests go to the service's own address. */
  pace?: Pace;
  /** A shorter limit than the search's, from when the request leaves. */
  withinMs?: number;
  mostBytes?: number;
  /** What a refusal means at this service, where it is not the usual. */
  meaningOf?(status: number, body: string): FailureCode | undefined | false;
}

export const RUNS_IN_BROWSER = 'document' in globalThis || 'registration' in globalThis;
// A reader is waiting at the card, and a batch is not.
const LONGEST_RETRY_WAIT_MS = RUNS_IN_BROWSER ? 15_000 : 65_000;

/** An origin alone gets the service's usual path. Parameters of `base`, such as SearXNG's `tokens`, stay. */
export function addressOf(base: string, path: string, query: Record<string, string | number> = {}): URL {
  const url = new URL(base);
  if (!url.pathname.replace(/\/$/, '').endsWith(path.slice(path.lastIndexOf('/'))))
    url.pathname = url.pathname.replace(/\/$/, '') + path;
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  return url;
}

function usualMeaning(status: number): FailureCode {
  if (status === 401 || status === 403) return 'search-key-refused';
  if (status === 429) return 'search-rate-limit';
  return status >= 500 ? 'search-server-error' : 'search-refused';
}

/** Brave gives the seconds to the end of each of its windows, the shortest first. */
function waitAfter({ status, headers }: Response): number | null {
  if (status !== 429) return null;
  return (
    readRetryAfter(headers) ?? (Number.parseInt(headers.get('x-ratelimit-reset') ?? '', 10) * 1000 || null)
  );
}

/** Error messages never hold the address or the reply, where a key could be. */
export async function fetchJson<Shape extends z.ZodMiniType>(
  url: URL,
  shape: Shape,
  query: Pick<SearchQuery, 'signal' | 'offClock'>,
  { pace, withinMs, mostBytes, meaningOf, ...request }: SearchRequest,
): Promise<z.infer<Shape>> {
  async function send(): Promise<Response> {
    if (pace) await query.offClock(pace.turn(query.signal));
    const signal = AbortSignal.any([query.signal, ...(withinMs ? [AbortSignal.timeout(withinMs)] : [])]);
    return fetch(url, { ...request, signal, redirect: 'manual', credentials: 'omit' }).catch(() => {
      throw new CheckError('search-unreachable');
    });
  }
  let response = await send();
  const wait = waitAfter(response);
  if (wait !== null && wait <= LONGEST_RETRY_WAIT_MS) {
    await response.body?.cancel();
    await query.offClock(pause(wait, query.signal));
    response = await send();
  }
  const { ok, status } = response;
  if (!ok) {
    const body = await readLimited(response).catch(() => '');
    throw new CheckError(meaningOf?.(status, body) || usualMeaning(status), { status });
  }
  const text = await readLimited(response, mostBytes).catch((error: unknown) => {
    throw new CheckError(error instanceof CheckError ? 'search-too-large' : 'search-unreadable');
  });
  const parsed = shape.safeParse(parseJson(text));
  if (!parsed.success) throw new CheckError('search-unreadable');
  return parsed.data as z.infer<Shape>;
}

export const optionalText = z.catch(z.optional(z.string()), undefined);

/** A list whose malformed items are dropped, so that one bad result does not cost the others. */
export function listOf<Item extends z.ZodMiniType>(item: Item): z.ZodMiniType<z.infer<Item>[]> {
  return z.pipe(
    z.array(z.unknown()),
    z.transform((items) => items.flatMap((one) => item.safeParse(one).data ?? [])),
  ) as z.ZodMiniType<z.infer<Item>[]>;
}

/** The claim as a web search takes it: short, and without the marks that it would read as operators. */
export function webQuery(text: string): string {
  const plain = text.replace(/["“”]|(?<=^|\s)[-!:]+(?=\p{L})/gu, '').replace(/(?<=\p{L}):(?=\S)/gu, ' ');
  return (cutToLength(plain.split(/\s+/, 45).join(' '), 380)[0] ?? '').trim();
}

export function withoutMarkup(html: string | undefined): string {
  return decodeHTML(html?.replace(/<\/?[a-z][^<>]{0,200}>/gi, '') ?? '');
}

/** A search result as a document, if it has text and a web address. */
export function webResult(result: Partial<Document>): Document[] {
  const { text = '', url, date } = result;
  return text.trim() && webUrl(url)
    ? [{ ...result, text, date: /^\d{4}-\d\d-\d\d/.exec(date ?? '')?.[0] }]
    : [];
}
