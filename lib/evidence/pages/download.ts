import { CheckError } from '@/lib/check/errors';
import { plainWebUrl } from '@/lib/text/links';
import { reachOf } from './addresses';
import { type Download, READABLE_TYPE } from './fetched';

const MOST_MEGABYTES = { page: 10, file: 50 };
const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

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

interface Rules {
  fromLoopback: boolean;
  /** A document of any type is wanted, and not only a page of text. */
  documents?: boolean;
  /** Called when such a document begins to arrive. */
  onFile?(): void;
  mayRead(url: string): boolean;
}

async function bytesOf(
  { status, headers, body }: PageResponse,
  { documents, onFile }: Rules,
): Promise<Uint8Array> {
  if (status === 408 || status === 429 || status >= 500) throw new CheckError('page-busy', { status });
  if (status >= 300) throw new CheckError('page-refused', { status });
  const type = headers.get('content-type') ?? '';
  const isFile = !READABLE_TYPE.test(type);
  if (isFile && !(documents && /^\s*(?:application|binary|text)\//i.test(type)))
    throw new CheckError('page-not-text');
  if (isFile) onFile?.();
  function assertFits(length: number): void {
    if (length > MOST_MEGABYTES[isFile ? 'file' : 'page'] * 2 ** 20)
      throw new CheckError(isFile ? 'page-file-too-large' : 'page-too-large');
  }
  assertFits(Number(headers.get('content-length')));
  const reader = body?.getReader();
  const pieces: Uint8Array[] = [];
  let length = 0;
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    length += piece.value.length;
    assertFits(length);
    pieces.push(piece.value);
  }
  return new Uint8Array(await new Blob(pieces as BlobPart[]).arrayBuffer());
}

/** Follows redirects and refreshes one at a time, and holds each address to the rules before anything is sent to it. */
export async function download(
  address: string,
  request: PageRequest,
  rules: Rules,
  signal: AbortSignal,
): Promise<Download> {
  let url = plainWebUrl(address);
  let mayBeLoopback = rules.fromLoopback;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (!url) throw new CheckError('page-bad-address');
    const reach = reachOf(url);
    if (reach === 'private' || (reach === 'loopback' && !mayBeLoopback)) throw new CheckError('page-private');
    if (!rules.mayRead(url.href)) throw new CheckError('page-left-out');
    // A redirect from a public page is an address from the web.
    mayBeLoopback = reach === 'loopback';

    const hangUp = new AbortController();
    try {
      const response = await request(url, reach, AbortSignal.any([signal, hangUp.signal]));
      const { status, headers } = response;
      const target = REDIRECTS.includes(status) && headers.get('location');
      if (target) {
        url = plainWebUrl(target, url);
        continue;
      }
      const contentType = headers.get('content-type') ?? '';
      const page = { url: url.href, contentType, bytes: await bytesOf(response, rules) };
      // The parsers are slow to start.
      const refresh = (await import('./page-text')).refreshOf(page, headers.get('refresh'));
      const next: URL | null = refresh ? plainWebUrl(refresh, url) : url;
      if (next?.href === url.href) return page;
      url = next;
    } finally {
      hangUp.abort();
    }
  }
  throw new CheckError('page-redirects', { limit: MOST_REDIRECTS });
}
