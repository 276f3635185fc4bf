import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { CheckError } from '@/lib/check/errors';
import type { CitedPage } from '@/lib/check/interfaces';
import { InputError } from '@/lib/documents/decode';
import { readPage } from '@/lib/documents/html/read-page';
import { joinParagraphs, plainText } from '@/lib/documents/paragraphs';
import type { Document } from '@/lib/support/schema';
import { type Download, READABLE_TYPE } from './download';

function encodingIn(text: string | undefined): string | null {
  const label = /(?:charset|encoding)\s*=\s*["']?\s*([\w:.-]+)/i.exec(text ?? '')?.[1];
  return label ? normalizeEncoding(label) : null;
}

/** By the byte-order mark, the header, the markup, and then UTF-8 if it fits. */
export function decodePage({ bytes, contentType }: Download): string {
  const start = legacyHookDecode(bytes.subarray(0, 4096), 'windows-1252');
  const inMarkup = encodingIn(/<meta\s[^<>]*charset[^<>]*|^<\?xml[^<>]*/i.exec(start)?.[0]);
  // Markup that could be read as ASCII is not UTF-16, whatever it says.
  const stated = encodingIn(contentType) ?? inMarkup?.replace(/^utf-16.*/, 'utf-8');
  const text = legacyHookDecode(bytes, stated ?? 'utf-8');
  return stated || !text.includes('\ufffd') ? text : legacyHookDecode(bytes, 'windows-1252');
}

// The mark that search engines ask of a paywall, or an element that is named as one.
const RESTRICTED =
  /"isAccessibleForFree"\s*:\s*"?false|content_tier"\s+content="locked|\s(?:class|id)=["'][^"'<>]{0,200}paywall/i;

export const isPdf = ({ bytes }: Download): boolean =>
  String.fromCharCode(...bytes.subarray(0, 5)) === '%PDF-';

export function pdfDocument({ url }: Download, paragraphs: string[]): Document {
  const text = joinParagraphs(paragraphs);
  if (!text) throw new CheckError('page-scan');
  return { text, url };
}

export function htmlDocument(html: string): CitedPage {
  try {
    const { blocks, ...about } = readPage(html);
    const text = joinParagraphs(blocks.map((block) => block.text));
    return { ...about, text, blocks: blocks.slice(0, text.split('\n\n').length) };
  } catch (error) {
    throw error instanceof InputError ? new CheckError('page-no-text') : error;
  }
}

export function documentOf(page: Download, noteMarkup = false): CitedPage {
  const content = decodePage(page);
  if (content.slice(0, 1_000).includes('\0') || isPdf(page) || !READABLE_TYPE.test(page.contentType))
    throw new CheckError('page-not-text');
  const isPlain = /^\s*text\/(?:plain|markdown)/i.test(page.contentType);
  const read = isPlain ? { text: plainText(content) } : htmlDocument(content);
  if (!read.text) throw new CheckError('page-no-text');
  return {
    ...read,
    url: page.url,
    ...(noteMarkup && !isPlain && { restricted: RESTRICTED.test(content) }),
  };
}
