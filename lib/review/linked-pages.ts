import PQueue from 'p-queue';
import { CheckError, failure, toFailure } from '@/lib/check/errors';
import type { PageReader } from '@/lib/check/interfaces';
import type { Failure } from '@/lib/check/schema';
import type { Document } from '@/lib/support/schema';
import { plainWebUrl } from '@/lib/text/links';

export type LinkedPage =
  /** `doubt` says why this may not be the whole page. It can then back a sentence, and say nothing else of it. */
  { document: Document; doubt: Failure | null } | { document: null; doubt: Failure };

const MOST_AT_ONCE = 4;
const HOME = /^\/(?:[a-z]{2}(?:-[a-z]{2})?\/?)?(?:(?:index|home|default)(?:\.\w+|\/)?)?$/i;
// A wall or an error page is short, and says what it is. These words never back or contradict a sentence: they only keep a page from being said to lack it.
const LONGEST_WALL = 2_000;
const WALL =
  /\b(?:subscri(?:be|bers?|ption)|(?:sign|log)[ -]?in|register|enable (?:javascript|cookies)|accept (?:all )?cookies|are (?:a )?human|abonn\w+|anmelden|connectez)\b/i;
const GONE =
  /\b404\b|\bpage (?:was |is )?not found|no longer (?:available|exists)|introuvable|nicht gefunden/i;

export const pageKey = (url: string): string => plainWebUrl(url)?.href ?? url;

/** The latest copy that the Internet Archive has. */
export const archiveLink = (url: string): string | null =>
  plainWebUrl(url) && `https://web.archive.org/web/2/${pageKey(url)}`;

async function readPdf(bytes: Uint8Array): Promise<string[]> {
  const { paragraphsOfPdf } = await import('@/lib/documents/drafts/pdf');
  return paragraphsOfPdf(bytes).catch(() => Promise.reject(new CheckError('page-no-text')));
}

function doubtAbout({ text, title = '' }: Document, restricted?: boolean): Failure | null {
  const short = text.length <= LONGEST_WALL ? `${title} ${text}` : '';
  if (GONE.test(short)) return failure('page-gone');
  return restricted || WALL.test(short) ? failure('page-restricted') : null;
}

/** Fetches each page once, and holds it until the last sentence that cites it has taken it. */
export class LinkedPages {
  private readonly queue = new PQueue({ concurrency: MOST_AT_ONCE });
  private readonly pages = new Map<string, Promise<LinkedPage>>();
  private readonly uses = new Map<string, number>();

  constructor(
    urls: string[],
    private readonly reader: PageReader,
    private readonly fromLoopback: boolean,
    private readonly signal: AbortSignal,
  ) {
    for (const key of urls.map(pageKey)) this.uses.set(key, (this.uses.get(key) ?? 0) + 1);
  }

  take(url: string): Promise<LinkedPage> {
    const key = pageKey(url);
    const page = this.pages.get(key) ?? this.queue.add(() => this.read(key));
    const left = (this.uses.get(key) ?? 1) - 1;
    this.uses.set(key, left);
    if (left > 0) this.pages.set(key, page);
    else this.pages.delete(key);
    return page;
  }

  private async read(url: string): Promise<LinkedPage> {
    try {
      const { restricted, ...document } = await this.reader.read(url, this.signal, {
        fromLoopback: this.fromLoopback,
        readPdf,
      });
      const isHome = (address = url): boolean =>
        HOME.test(new URL(address).pathname) && !/[?&](?:p|id)=/.test(address);
      if (isHome(document.url) && !isHome()) throw new CheckError('page-home');
      return { document, doubt: doubtAbout(document, restricted) };
    } catch (error) {
      return { document: null, doubt: toFailure(error) };
    }
  }
}
