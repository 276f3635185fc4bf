import { t } from '@/lib/locale/translate';
import type { Block } from './block';
import { cuesIn, isCaptions, markupOfCues } from './captions';
import { assertDocumentSize, InputError, LONGEST_SOURCE } from './decode';
import { htmlOfMarkdown, htmlOfPlainText } from './drafts/markdown';
import { isHtml, textOfFile } from './drafts/read-draft';
import { readPage, sourceBlocks } from './html/read-page';
import { parseHtml } from './html/tree';
import { blocksOfCsv, blocksOfFile } from './read-source';

/** A source that the user attached to a draft. */
export interface OwnFile {
  name: string;
  title?: string;
  blocks: Block[];
  /** The numbers of its pages that are scans, and were not read. */
  scans: string[];
}

const MOST_FILES = 200;
const MOST_BYTES = 500 * 1024 * 1024;

/** Refuses more than one draft may have, before any is read. */
export function assertAttachable(sizes: number[]): void {
  if (sizes.length > MOST_FILES || sizes.reduce((sum, size) => sum + size, 0) > MOST_BYTES)
    throw new InputError(t('A draft may have at most 200 files of sources, and 500 MB in all.'));
}

function readText(text: string, name: string): Pick<OwnFile, 'title' | 'blocks'> {
  if (/\.[ct]sv$/i.test(name)) return { blocks: blocksOfCsv(text) };
  if (isCaptions(text, name)) return { blocks: sourceBlocks(markupOfCues(cuesIn(text))) };
  if (isHtml(text, name)) return readPage(text);
  return {
    blocks: sourceBlocks(
      parseHtml((/\.(?:md|markdown)$/i.test(name) ? htmlOfMarkdown : htmlOfPlainText)(text)),
    ),
  };
}

/** PDF, DOCX, HTML, Markdown, text, CSV or captions. It is read to its end, or refused. */
export async function readOwnFile(
  content: Uint8Array | string,
  name: string,
  encoding?: string,
): Promise<OwnFile> {
  assertDocumentSize(content.length);
  const isText = typeof content === 'string';
  const inFile = isText ? null : await blocksOfFile(content, LONGEST_SOURCE);
  const { title, blocks: all } = inFile
    ? { title: undefined, blocks: inFile }
    : readText(isText ? content.replace(/\r\n?/g, '\n') : textOfFile(content, name, encoding), name);
  const blocks = all.filter(({ kind }) => kind !== 'scan');
  if (blocks.length === 0)
    throw new InputError(t('The file has no text. A scan needs text recognition first.'));
  if (blocks.reduce((length, { text }) => length + text.length, 0) > LONGEST_SOURCE)
    throw new InputError(t('The file has more than the limit of 5,000,000 characters. Split it.'));
  return { name, title, blocks, scans: all.flatMap(({ kind, text }) => (kind === 'scan' ? text : [])) };
}
