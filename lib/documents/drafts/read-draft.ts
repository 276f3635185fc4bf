import { t } from '@/lib/locale/translate';
import { assertDocumentSize, decodeText, InputError } from '../decode';
import type { Draft } from './draft';
import { draftOfHtml } from './html';
import { htmlOfMarkdown, htmlOfPlainText } from './markdown';

const MAX_DRAFT_LENGTH = 500_000;

function assertLength(length: number): void {
  if (length > MAX_DRAFT_LENGTH)
    throw new InputError(t('The draft is longer than the limit of 500,000 characters. Review it in parts.'));
}

export function draftOfPage(html: string, address?: string): Draft {
  assertDocumentSize(html.length);
  const draft = draftOfHtml(html, address);
  assertLength(draft.reduce((total, { text }) => total + text.length, 0));
  if (draft.length === 0)
    throw new InputError(t('The draft has no text. A scan needs text recognition first.'));
  return draft;
}

/** HTML, Markdown or plain text, told apart by the text itself unless `name` has a telling ending. */
export function draftOfText(text: string, name = '', address?: string): Draft {
  if (
    /\.x?html?$/i.test(name) ||
    (!/\.(?:md|markdown)$/i.test(name) && /^\s*<(?:[!?]|[a-z][a-z\d]*[\s>])/i.test(text))
  )
    return draftOfPage(text, address);
  const lines = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const isMarkdown =
    /\.(?:md|markdown)$/i.test(name) || /\]\(\S|^\[[^\]\n]{1,80}\]: |^#{1,6} |<a\s/m.test(lines);
  // Markdown's addresses do not count towards the limit, so there is room for them here.
  assertLength(isMarkdown ? text.length / 4 : text.length);
  return draftOfPage(isMarkdown ? htmlOfMarkdown(lines) : htmlOfPlainText(lines), address);
}

const unreadable = (): InputError => new InputError(t('The file is damaged, or is not a DOCX or PDF file.'));
const locked = (): InputError =>
  new InputError(
    t('The file has a password, or is in an old format. Save it as DOCX or PDF, with no password.'),
  );

async function htmlOfDocx(bytes: Uint8Array): Promise<string> {
  const [{ default: mammoth }, { pack, unpack }] = await Promise.all([
    import('mammoth'),
    import('../archive'),
  ]);
  // Mammoth unpacks with no limit, so it is given only what has been counted.
  const archive = pack(unpack(bytes), 0);
  // Its builds for Node and for browsers each read one of these.
  const input = { buffer: archive, arrayBuffer: archive.buffer };
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const styleMap = ["p[style-name='Title'] => h1:fresh", 'strike => s'];
  return (await mammoth.convertToHtml(input, { convertImage, styleMap })).value;
}

export async function readDraft(
  bytes: Uint8Array,
  name: string,
  { encoding, address }: { encoding?: string; address?: string } = {},
): Promise<Draft> {
  assertDocumentSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  if (start.startsWith('\xd0\xcf\x11\xe0')) throw locked();
  if (/^PK\p{Cc}/u.test(start))
    return draftOfPage(
      await htmlOfDocx(bytes).catch((error) =>
        Promise.reject(error instanceof InputError ? error : unreadable()),
      ),
    );
  if (start === '%PDF-') {
    const html = await (await import('./pdf'))
      .htmlOfPdf(bytes)
      .catch((error: Error) => Promise.reject(error.name === 'PasswordException' ? locked() : unreadable()));
    return draftOfPage(html);
  }
  if (/\.(?:docx|pdf)$/i.test(name) && bytes.length > 0) throw unreadable();
  if (start === '{\\rtf') throw locked();
  return draftOfText(decodeText(bytes, encoding), name, address);
}
