import { CheckError } from '@/lib/check/errors';
import type { PageReader } from '@/lib/check/interfaces';
import { webUrl } from '@/lib/text/links';
import { isFactChecker, isSamePage } from '../sites';
import { download, type PageRequest } from './download';

// A PDF or another file gets this many times a page's deadline.
const FILE_PATIENCE = 4;

interface ReaderOptions {
  withoutFactCheckers?: boolean;
  deadlineMs?: number;
}

/** The extension and the command line differ only in `request`. */
export function createPageReader(
  request: PageRequest,
  { withoutFactCheckers, deadlineMs = 15_000 }: ReaderOptions = {},
): PageReader {
  function mayRead(url: string, pageUrl?: string): boolean {
    const own = webUrl(pageUrl);
    return !(own && isSamePage(url, own)) && !(withoutFactCheckers && isFactChecker(url));
  }
  return {
    mayRead,
    async read(url, signal, { fromLoopback = false, pageUrl, files } = {}) {
      const [timeout, started] = [new AbortController(), Date.now()];
      let limitMs = deadlineMs;
      let timer = setTimeout(() => timeout.abort(), limitMs);
      const rules = {
        fromLoopback,
        documents: Boolean(files),
        mayRead: (hop: string) => mayRead(hop, pageUrl),
        onFile() {
          clearTimeout(timer);
          limitMs = deadlineMs * FILE_PATIENCE;
          timer = setTimeout(() => timeout.abort(), started + limitMs - Date.now());
        },
      };
      const page = await download(url, request, rules, AbortSignal.any([signal, timeout.signal]))
        .catch((error) => {
          if (signal.aborted) throw new CheckError('cancelled');
          if (error instanceof CheckError) throw error;
          throw timeout.signal.aborted
            ? new CheckError('page-timed-out', { seconds: limitMs / 1000 })
            : new CheckError('page-unreachable');
        })
        .finally(() => clearTimeout(timer));
      return (await import('./page-text')).documentOf(page, files);
    },
  };
}
