import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { CheckError } from '@/lib/check/errors';
import type { CitedPage, FileReader } from '@/lib/check/interfaces';
import type { Block } from '@/lib/documents/block';
import { declaredEncoding, encodingIn, InputError, LONGEST_SOURCE } from '@/lib/documents/decode';
import { metaRefresh, readPage, refreshTarget } from '@/lib/documents/html/read-page';
import { joinParagraphs, plainText } from '@/lib/documents/paragraphs';
import { type Download, READABLE_TYPE } from './fetched';

// The mark that search engines ask of a paywall, or an element that is named as one.
const RESTRICTED =
  /"isAccessibleForFree"\s*:\s*"?false|content_tier"\s+content="locked|\s(?:class|id)=["'][^"'<>]{0,200}paywall/i;

/** By the byte-order mark, the header, the markup, and then UTF-8 if it fits. */
export function decodePage({ bytes, contentType }: Download): string {
  const stated = encodingIn(contentType) ?? declaredEncoding(bytes);
  const text = legacyHookDecode(bytes, stated ?? 'utf-8');
  return stated || !text.includes('\ufffd') ? text : legacyHookDecode(bytes, 'windows-1252');
}

export const isPdf = ({ bytes }: Download): boolean =>
  String.fromCharCode(...bytes.subarray(0, 5)) === '%PDF-';

const isPlain = ({ contentType }: Download): boolean => /^\s*text\/(?:plain|markdown)/i.test(contentType);

/** Where the page sends a browser at once. */
export function refreshOf(page: Download, header: string | null): string | undefined {
  const html = READABLE_TYPE.test(page.contentType) && !isPlain(page) ? decodePage(page) : '';
  return refreshTarget(header ?? (/http-equiv=["']?refresh/i.test(html) ? metaRefresh(html) : null));
}

function noText(error: unknown): never {
  throw error instanceof InputError ? new CheckError('page-no-text') : error;
}

function documentOfBlocks(all: Block[]): CitedPage {
  const blocks = all.filter(({ kind }) => kind !== 'scan');
  const text = joinParagraphs(blocks.map((block) => block.text));
  if (!text && blocks.length < all.length) throw new CheckError('page-scan');
  return { text, blocks, ...(blocks.length < all.length && { lacks: 'page-part-scan' }) };
}

export function htmlDocument(html: string): CitedPage {
  try {
    const { blocks, ...about } = readPage(html);
    return { ...about, ...documentOfBlocks(blocks) };
  } catch (error) {
    return noText(error);
  }
}

async function read(page: Download, files?: FileReader): Promise<CitedPage> {
  const blocks = await files?.blocksOfFile(page.bytes, LONGEST_SOURCE).catch(noText);
  if (blocks) return documentOfBlocks(blocks);
  const content = decodePage(page);
  if (content.slice(0, 1_000).includes('\0') || isPdf(page)) throw new CheckError('page-not-text');
  const isTable =
    /csv|tab-separated/i.test(page.contentType) ||
    (/\.[ct]sv$/i.test(new URL(page.url).pathname) && !/html/i.test(page.contentType));
  if (files && isTable) return documentOfBlocks(files.blocksOfCsv(content));
  if (!READABLE_TYPE.test(page.contentType)) throw new CheckError('page-not-text');
  if (isPlain(page)) return { text: plainText(content) };
  return { ...htmlDocument(content), ...(files && RESTRICTED.test(content) && { lacks: 'page-restricted' }) };
}

/** A source is read to its end, or refused. */
export async function documentOf(page: Download, files?: FileReader): Promise<CitedPage> {
  const document = await read(page, files);
  if (!document.text) throw new CheckError('page-no-text');
  if (document.text.length > LONGEST_SOURCE) throw new CheckError('page-too-long', { limit: LONGEST_SOURCE });
  return { ...document, url: page.url };
}
