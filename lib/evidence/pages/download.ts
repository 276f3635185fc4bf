import { CheckError } from '@/lib/check/errors';
import { plainWebUrl } from '@/lib/text/links';
import { reachOf } from './addresses';

const MOST_BYTES = 10 * 1024 * 1024;
const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
export const READABLE_TYPE = /^\s*(?:$|text\/(?:html|plain|markdown)\b|application\/xhtml\+xml\b)/i;

export interface PageResponse {
  status: number;
  headers: Pick<Headers, 'get'>;
  body: ReadableStream<Uint8Array> | null;
}

/** One GET with no cookies or referrer, which follows no redirect. The host must prove to have this `reach`. */
export type PageRequest = (
  url: URL,
  reach: 'public' | 'loopback',
  signal: AbortSignal,
) => Promise<PageResponse>;

export interface Download {
  url: string;
  contentType: string;
  bytes: Uint8Array;
}

interface Rules {
  fromLoopback: boolean;
  /** A document of any type is wanted, and not only a page of text. */
  documents?: boolean;
  mayRead(url: string): boolean;
}

async function bytesOf({ status, headers, body }: PageResponse, documents?: boolean): Promise<Uint8Array> {
  if (status === 408 || status === 429 || status >= 500) throw new CheckError('page-busy', { status });
  if (status >= 300) throw new CheckError('page-refused', { status });
  const type = headers.get('content-type') ?? '';
  if (!READABLE_TYPE.test(type) && !(documents && /^\s*application\//i.test(type)))
    throw new CheckError('page-not-text');
  if (Number(headers.get('content-length')) > MOST_BYTES) throw new CheckError('page-too-large');
  const reader = body?.getReader();
  const pieces: Uint8Array[] = [];
  let length = 0;
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    length += piece.value.length;
    if (length > MOST_BYTES) throw new CheckError('page-too-large');
    pieces.push(piece.value);
  }
  return new Uint8Array(await new Blob(pieces as BlobPart[]).arrayBuffer());
}

/** Follows redirects one at a time, and holds each address to the rules before anything is sent to it. */
export async function download(
  address: string,
  request: PageRequest,
  { fromLoopback, documents, mayRead }: Rules,
  signal: AbortSignal,
): Promise<Download> {
  let url = plainWebUrl(address);
  let mayBeLoopback = fromLoopback;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (!url) throw new CheckError('page-bad-address');
    const reach = reachOf(url);
    if (reach === 'private' || (reach === 'loopback' && !mayBeLoopback)) throw new CheckError('page-private');
    if (!mayRead(url.href)) throw new CheckError('page-left-out');
    // A redirect from a public page is an address from the web.
    mayBeLoopback = reach === 'loopback';

    const hangUp = new AbortController();
    try {
      const response = await request(url, reach, AbortSignal.any([signal, hangUp.signal]));
      const target = REDIRECTS.includes(response.status) && response.headers.get('location');
      if (!target) {
        const contentType = response.headers.get('content-type') ?? '';
        return { url: url.href, contentType, bytes: await bytesOf(response, documents) };
      }
      url = plainWebUrl(target, url);
    } finally {
      hangUp.abort();
    }
  }
  throw new CheckError('page-redirects', { limit: MOST_REDIRECTS });
}
