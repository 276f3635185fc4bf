import { t } from '@/lib/locale/translate';
import { isUnread } from '../block';
import { cuesIn, isCaptions, markupOfCues } from '../captions';
import { assertDocumentSize, declaredEncoding, decodeText, InputError } from '../decode';
import { type HtmlElement, parseHtml } from '../html/tree';
import { damaged, markupOfFile } from '../read-file';
import { draftOfMarkup } from './citations';
import { assertDraftLength, assertLength, type Draft, LONGEST_DRAFT } from './draft';
import { htmlOfMarkdown, htmlOfPlainText } from './markdown';

// Addresses and notes do not count towards the limit, so there is room for them while a draft is read.
const MOST_READ = 4 * LONGEST_DRAFT;
const [HTML_NAME, MARKDOWN_NAME] = [/\.x?html?$/i, /\.(?:md|markdown)$/i];

function checkedDraft(root: HtmlElement, address?: string): Draft {
  const draft = draftOfMarkup(root, address);
  assertDraftLength(draft);
  if (draft.every(isUnread))
    throw new InputError(t('The draft has no text. A scan needs text recognition first.'));
  return draft;
}

export function draftOfPage(html: string, address?: string): Draft {
  assertDocumentSize(html.length);
  return checkedDraft(parseHtml(html), address);
}

export function isHtml(text: string, name: string): boolean {
  // Markdown may open with a comment too.
  const opening = text.replace(/^(?:\s*<!--.*?-->)+/s, '');
  return (
    HTML_NAME.test(name) || (!MARKDOWN_NAME.test(name) && /^\s*<(?:[!?]|[a-z][a-z\d]*[\s>])/i.test(opening))
  );
}

/** HTML, Markdown, captions or plain text, told apart by the text itself unless `name` has a telling ending. */
export function draftOfText(text: string, name = '', address?: string): Draft {
  if (isHtml(text, name)) return draftOfPage(text, address);
  const lines = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  if (isCaptions(lines, name)) return checkedDraft(markupOfCues(cuesIn(lines)));
  const isMarkdown =
    MARKDOWN_NAME.test(name) || /\]\(\S|^\[[^\]\n]{1,80}\]: |^#{1,6} |<a\s|<!--|^\|[ :-]+\|/m.test(lines);
  assertLength(text.length, isMarkdown ? MOST_READ : LONGEST_DRAFT);
  return draftOfPage(isMarkdown ? htmlOfMarkdown(lines) : htmlOfPlainText(lines), address);
}

/** A file's text. HTML may declare its encoding. */
export function textOfFile(bytes: Uint8Array, name: string, encoding?: string): string {
  if (/\.(?:docx|pdf)$/i.test(name) && bytes.length > 0) throw damaged();
  const declared = isHtml(String.fromCharCode(...bytes.subarray(0, 4096)), name)
    ? declaredEncoding(bytes)
    : undefined;
  return decodeText(bytes, encoding ?? declared);
}

export async function readDraft(
  bytes: Uint8Array,
  name: string,
  { encoding, address }: { encoding?: string; address?: string } = {},
): Promise<Draft> {
  assertDocumentSize(bytes.length);
  const markup = await markupOfFile(bytes, MOST_READ);
  return markup ? checkedDraft(markup) : draftOfText(textOfFile(bytes, name, encoding), name, address);
}
