import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { t } from '@/lib/locale/translate';

export const MAX_FILE_BYTES = 200 * 1024 * 1024;
/** In characters. */
export const LONGEST_SOURCE = 5_000_000;
const MAX_DOCUMENT_BYTES = 50 * 1024 * 1024;

/** A file that cannot be read as it stands. The message names the line and the cause. */
export class InputError extends Error {
  constructor(cause: string, line?: number) {
    super(line === undefined ? cause : t('Line {line}: {cause}', { line: String(line), cause }));
  }
}

export function assertFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new InputError(t('The file is larger than the limit of 200 MB. Split it.'));
}

/** For a draft or a workbook. */
export function assertDocumentSize(bytes: number): void {
  if (bytes > MAX_DOCUMENT_BYTES)
    throw new InputError(t('The file is larger than the limit of 50 MB. Split it.'));
}

/** The bytes are not text in the encoding that was tried. Whoever can offer another catches this. */
export class EncodingError extends InputError {}

export function isEncoding(name: string): boolean {
  return ![null, 'replacement'].includes(normalizeEncoding(name));
}

/** The encoding that a Content-Type header names. */
export function encodingIn(header: string | undefined): string | null {
  const label = /(?:charset|encoding)\s*=\s*["']?\s*([\w:.-]+)/i.exec(header ?? '')?.[1];
  return label ? normalizeEncoding(label) : null;
}

/** The encoding that HTML declares at its start. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 4096));
  // Markup that could be read as ASCII is not UTF-16, whatever it says.
  return encodingIn(/<meta\s[^<>]*charset[^<>]*|^<\?xml[^<>]*/i.exec(start)?.[0])?.replace(
    /^utf-16.*/,
    'utf-8',
  );
}

/** A file's text with `\n` line ends. A byte-order mark wins over `encoding`, and nothing is guessed. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  assertFileSize(bytes.length);
  if (/^(?:PK\p{Cc}{2}|%PDF-)/u.test(String.fromCharCode(...bytes.subarray(0, 5))))
    throw new InputError(t('This is not a text file. Save it as CSV, JSON Lines or plain text.'));
  const name = getBOMEncoding(bytes) ?? encoding;
  const unreadable = (): EncodingError =>
    new EncodingError(t('This is not {encoding} text. Save it as UTF-8.', { encoding: name.toUpperCase() }));
  let text: string;
  try {
    text = new TextDecoder(name, { fatal: true }).decode(bytes);
  } catch {
    throw unreadable();
  }
  // UTF-16 with no mark is valid UTF-8, with a zero after each letter.
  if (text.includes('\0')) throw unreadable();
  // Files joined together keep a mark at each seam, and DOS ends a file with Ctrl-Z.
  return text
    .replace(/\r+\n|\r/g, '\n')
    .replace(/^\ufeff+/gm, '')
    .replace(/\cZ\s*$/, '');
}
