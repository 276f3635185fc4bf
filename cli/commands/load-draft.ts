import { stat } from 'node:fs/promises';
import { CheckError } from '@/lib/check/errors';
import { assertDocumentSize } from '@/lib/documents/decode';
import type { Draft } from '@/lib/documents/drafts/draft';
import { draftOfText, readDraft } from '@/lib/documents/drafts/read-draft';
import { reachOf } from '@/lib/evidence/pages/addresses';
import { download } from '@/lib/evidence/pages/download';
import { decodePage, isPdf } from '@/lib/evidence/pages/page-text';
import { aboutFile, readData } from '../input';
import { nodePageRequest } from '../request-page';

const DEADLINE_MS = 15_000;

interface Loaded {
  draft: Draft;
  /** The file that it was read from. */
  bytes: Uint8Array;
  /** The draft is a page on this computer, which may link there. */
  fromLoopback: boolean;
}

async function fetchDraft(address: string): Promise<Loaded> {
  const rules = { fromLoopback: true, documents: true, mayRead: () => true };
  const page = await download(address, nodePageRequest(), rules, AbortSignal.timeout(DEADLINE_MS)).catch(
    (error) => Promise.reject(error instanceof CheckError ? error : new CheckError('page-unreachable')),
  );
  const url = new URL(page.url);
  const name = /html/i.test(page.contentType) ? 'page.html' : url.pathname;
  const isBinary = isPdf(page) || /officedocument|\.docx$/i.test(`${page.contentType} ${name}`);
  return {
    draft: isBinary ? await readDraft(page.bytes, name) : draftOfText(decodePage(page), name, page.url),
    bytes: page.bytes,
    fromLoopback: reachOf(url) === 'loopback',
  };
}

export async function loadDraft(source: string, encoding?: string): Promise<Loaded> {
  if (/^https?:\/\//i.test(source)) return aboutFile(source, () => fetchDraft(source));
  if (source !== '-') await aboutFile(source, async () => assertDocumentSize((await stat(source)).size));
  return readData(source, encoding, async (bytes, name) => ({
    draft: await readDraft(bytes, name, { encoding }),
    bytes,
    fromLoopback: false,
  }));
}
