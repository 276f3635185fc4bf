import { CheckError } from '@/lib/check/errors';
import type { PageReader } from '@/lib/check/interfaces';
import { webUrl } from '@/lib/text/links';
import { isFactChecker, isSamePage } from '../sites';
import { download, type PageRequest } from './download';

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
    async read(url, signal, { fromLoopback = false, pageUrl, readPdf } = {}) {
      const timeout = AbortSignal.timeout(deadlineMs);
      const rules = {
        fromLoopback,
        documents: Boolean(readPdf),
        mayRead: (hop: string) => mayRead(hop, pageUrl),
      };
      const page = await download(url, request, rules, AbortSignal.any([signal, timeout])).catch((error) => {
        if (signal.aborted) throw new CheckError('cancelled');
        if (error instanceof CheckError) throw error;
        throw timeout.aborted
          ? new CheckError('page-timed-out', { seconds: deadlineMs / 1000 })
          : new CheckError('page-unreachable');
      });
      // The parsers are slow to start.
      const { documentOf, isPdf, pdfDocument } = await import('./page-text');
      return readPdf && isPdf(page)
        ? pdfDocument(page, await readPdf(page.bytes))
        : documentOf(page, Boolean(readPdf));
    },
  };
}
