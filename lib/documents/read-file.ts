import { t } from '@/lib/locale/translate';
import { InputError } from './decode';
import type { HtmlElement } from './html/tree';

export const damaged = (): InputError =>
  new InputError(t('The file is damaged, or is not a DOCX or PDF file.'));
const locked = (): InputError =>
  new InputError(
    t('The file has a password, or is in an old format. Save it as DOCX or PDF, with no password.'),
  );

/** A DOCX or PDF file as markup, or null for any other. A PDF is read no further than past `mostCharacters`. */
export async function markupOfFile(bytes: Uint8Array, mostCharacters: number): Promise<HtmlElement | null> {
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  if (start.startsWith('\xd0\xcf\x11\xe0') || start === '{\\rtf') throw locked();
  try {
    if (/^PK\p{Cc}/u.test(start)) return (await import('./docx/read-docx')).readDocx(bytes);
    return start === '%PDF-' ? await (await import('./pdf/read-pdf')).readPdf(bytes, mostCharacters) : null;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw (error as Error).name === 'PasswordException' ? locked() : damaged();
  }
}
