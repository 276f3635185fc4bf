import { InputError } from '@/lib/documents/decode';
import type { Row } from '@/lib/documents/tables/row';
import { t } from '@/lib/locale/translate';

/**
 * LIAR's rows, or null for another file. It has no header and its quotes are unbalanced, so it is split on
 * tabs alone. The speaker's credit history is never read: it counts the statement's own label.
 */
export function readLiarRows(text: string): Row[] | null {
  if (!/^\s*\d+\.json\t/.test(text)) return null;
  return text.split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    const cells = line.split('\t');
    if (cells.length < 3)
      throw new InputError(t('a LIAR row needs an id, a label and a statement, between tabs.'), index + 1);
    const [id, label, statement, , slug, job, place] = cells;
    const speaker = slug?.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
    return [{ line: index + 1, fields: { id, label, statement, speaker, job, place, venue: cells[13] } }];
  });
}
