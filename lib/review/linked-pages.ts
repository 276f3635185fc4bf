import PQueue from 'p-queue';
import { CheckError, failure, toFailure } from '@/lib/check/errors';
import type { FileReader, PageReader } from '@/lib/check/interfaces';
import type { Failure } from '@/lib/check/schema';
import { citesFile } from '@/lib/documents/file-names';
import type { Document } from '@/lib/support/schema';
import { plainWebUrl } from '@/lib/text/links';

export type LinkedPage =
  /** `doubt` says why this may not be the whole page. It can then back a sentence, and say nothing else of it. */
  { document: Document; doubt: Failure | null } | { document: null; doubt: Failure };

/** Where a draft's links may lead. */
export interface LinkRules {
  allowLoopback: boolean;
  /** Sites that the user chose not to ask, as `siteOf` names them. */
  unticked?: string[];
}

const MOST_AT_ONCE = 4;
const HOME = /^\/(?:[a-z]{2}(?:-[a-z]{2})?\/?)?(?:(?:index|home|default)(?:\.\w+|\/)?)?$/i;

/** The address that is asked: without its fragment, or the wrappers of Google Docs and Outlook. */
export function pageKey(address: string): string {
  const url = plainWebUrl(address);
  if (!url) return address;
  const isWrapper =
    url.pathname === '/url' || /\.safelinks\.protection\.(?:outlook\.com|office365\.us)$/.test(url.hostname);
  const inner =
    isWrapper && ['url', 'q'].map((name) => plainWebUrl(url.searchParams.get(name) ?? '')).find(Boolean);
  return inner ? pageKey(inner.href) : url.href;
}

/** A link's host, which is one site with and without `www`. */
export const siteOf = (address: string): string | undefined =>
  plainWebUrl(pageKey(address))?.host.replace(/^www\./, '');

/** The latest copy that the Internet Archive has. */
export const archiveLink = (url: string): string | null =>
  plainWebUrl(url) && `https://web.archive.org/web/2/${pageKey(url)}`;

/** Fetches each page once, and holds it until the last sentence that cites it has taken it. */
export class LinkedPages {
  private readonly queue = new PQueue({ concurrency: MOST_AT_ONCE });
  private readonly pages = new Map<string, Promise<LinkedPage>>();
  private readonly uses = new Map<string, number>();
  private readonly begun = new Map<string, Promise<unknown>>();
  /** Called once for each page that could be read. */
  onRead?: (key: string, document: Document) => void;

  constructor(
    urls: string[],
    private readonly reader: PageReader,
    private readonly rules: LinkRules,
    private readonly signal: AbortSignal,
  ) {
    for (const key of urls.map(pageKey)) this.uses.set(key, (this.uses.get(key) ?? 0) + 1);
  }

  take(url: string): Promise<LinkedPage> {
    const key = pageKey(url);
    const page = this.pages.get(key) ?? this.begin(key);
    const left = (this.uses.get(key) ?? 1) - 1;
    this.uses.set(key, left);
    if (left > 0) this.pages.set(key, page);
    else this.pages.delete(key);
    return page;
  }

  /** Resolves once the page has been read, which may be before its sentence's turn. */
  async readAhead(key: string): Promise<void> {
    if (!this.begun.has(key)) this.pages.set(key, this.begin(key));
    await this.begun.get(key);
  }

  private begin(key: string): Promise<LinkedPage> {
    const page = this.queue.add(() => this.read(key));
    this.begun.set(
      key,
      page.then(() => null),
    );
    return page;
  }

  private async read(url: string): Promise<LinkedPage> {
    try {
      const { allowLoopback: fromLoopback, unticked = [] } = this.rules;
      if (citesFile(url)) throw new CheckError('page-not-attached');
      if (unticked.includes(siteOf(url) ?? ''))
        throw new CheckError('page-not-allowed', { origin: new URL(url).origin });
      const files: FileReader = await import('@/lib/documents/read-source');
      const { lacks, ...document } = await this.reader.read(url, this.signal, { fromLoopback, files });
      const isHome = (address = url): boolean =>
        HOME.test(new URL(address).pathname) && !/[?&](?:p|id)=/.test(address);
      if (isHome(document.url) && !isHome()) throw new CheckError('page-home');
      this.onRead?.(url, document);
      return { document, doubt: lacks ? failure(lacks) : null };
    } catch (error) {
      return { document: null, doubt: toFailure(error) };
    }
  }
}
