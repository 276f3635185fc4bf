import dns from 'node:dns/promises';
import http, { type IncomingHttpHeaders } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { ReadableStream as NodeStream } from 'node:stream/web';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { CheckError } from '@/lib/check/errors';
import { type Reach, reachOfIp } from '@/lib/evidence/pages/addresses';
import type { PageRequest, PageResponse } from '@/lib/evidence/pages/download';
import { pause } from '@/lib/locale/timing';
import { type Proxies, proxiesInUse } from './proxy';

type Resolve = (host: string) => Promise<{ address: string; family: number }[]>;

const HEADERS = {
  accept: 'text/html, application/xhtml+xml, text/plain;q=0.8',
  'accept-encoding': 'gzip, br',
  'user-agent': 'Mozilla/5.0 (compatible; Caveat)',
};
// As much as Chromium takes. Node's own limit of 16 kB is less than some sites send.
const MOST_HEADER_BYTES = 256 * 1024;
// Behind a proxy, the resolver may never answer for outside names.
const LONGEST_LOOKUP_MS = 2_000;
const UNPACKERS = new Map<string | undefined, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

async function resolveName(host: string): Promise<Awaited<ReturnType<Resolve>>> {
  // These names are reserved (RFC 6761), and not every resolver knows it.
  if (/\.(?:example|invalid)\.?$/.test(host)) return [];
  return dns.lookup(/\.localhost\.?$/.test(host) ? 'localhost' : host, { all: true });
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
function checkedLookup(resolve: Resolve, reach: Reach): LookupFunction {
  return (host, { all }, done) => {
    resolve(host).then(
      (found) => {
        const [first] = found;
        if (!first) done(new CheckError('page-unreachable'), '');
        else if (found.some(({ address }) => reachOfIp(address) !== reach))
          done(new CheckError('page-private'), '');
        else done(null, all ? found : first.address, first.family);
      },
      (error) => done(error, ''),
    );
  };
}

function responseOf(status: number, headers: IncomingHttpHeaders, body: Readable): PageResponse {
  const get = (name: string): string | null => headers[name]?.toString() ?? null;
  /** Unpacked as it is read, so that the limit on size counts unpacked bytes. */
  async function* unpacked(): AsyncGenerator<Uint8Array> {
    const unpack = UNPACKERS.get(get('content-encoding')?.toLowerCase());
    yield* unpack ? pipeline(body, unpack(), () => undefined) : body;
  }
  return { status, headers: { get }, body: NodeStream.from(unpacked()) as ReadableStream<Uint8Array> };
}

/** The proxy resolves the name itself, so all that can be checked is what the name means on this computer. */
async function requestByProxy(
  url: URL,
  proxies: Proxies,
  resolve: Resolve,
  signal: AbortSignal,
): Promise<PageResponse> {
  const { ProxyAgent } = await import('./proxy-agent');
  const found = await Promise.race([resolve(url.hostname).catch(() => []), pause(LONGEST_LOOKUP_MS, signal)]);
  if (found?.some(({ address }) => reachOfIp(address) !== 'public')) throw new CheckError('page-private');
  signal.throwIfAborted();
  // A host in NO_PROXY is still checked as the connection is made.
  const connect = { lookup: checkedLookup(resolve, 'public') };
  const agent = new ProxyAgent(proxies, { connect, maxHeaderSize: MOST_HEADER_BYTES });
  signal.addEventListener('abort', () => agent.destroy());
  const { statusCode, headers, body } = await agent.request({
    method: 'GET',
    origin: url.origin,
    path: url.pathname + url.search,
    headers: { ...HEADERS },
    signal,
  });
  return responseOf(statusCode, headers, body);
}

/** Node's `fetch` has no way to check an address as it connects. */
export function nodePageRequest(resolve: Resolve = resolveName, proxies = proxiesInUse): PageRequest {
  return (url, reach, signal) => {
    if (proxies && reach === 'public') return requestByProxy(url, proxies, resolve, signal);
    return new Promise((answer, fail) => {
      const lookup = checkedLookup(resolve, reach);
      const options = { headers: HEADERS, agent: false, maxHeaderSize: MOST_HEADER_BYTES, lookup, signal };
      (url.protocol === 'https:' ? https : http)
        .get(url, options, (response) =>
          answer(responseOf(response.statusCode ?? 0, response.headers, response)),
        )
        .on('error', fail)
        .on('close', () => fail(new Error('The connection closed with no answer.')));
    });
  };
}
