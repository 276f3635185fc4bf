import { decodeText, InputError } from '@/lib/documents/decode';
import { readJsonRows } from '@/lib/documents/tables/json-rows';
import { textField } from '@/lib/documents/tables/row';
import { idOf } from './dataset';
import { downloadDataset } from './download';

/** The authors' file, at a fixed commit so that a seeded sample stays the same. */
const LIAR_NEW_URL =
  'https://raw.githubusercontent.com/ComplexData-MILA/MitigateMisinfo/eb4b746e7136d5c342d3d0f8ddffae96c14f2170/LIAR-New/LIAR-New.jsonl';

export const downloadLiarNew = (url: string = LIAR_NEW_URL): Promise<Uint8Array> =>
  downloadDataset('LIAR-New', url);

/** PolitiFact's articles by statement id, from `LIAR-New_articles.jsonl`. */
export function readArticles(bytes: Uint8Array): Map<string, string> {
  return new Map(
    readJsonRows(decodeText(bytes)).map((row) => {
      const id = idOf(row);
      if (!id) throw new InputError('an article needs “example_id” and “article_text”.', row.line);
      return [id, textField(row, 'article_text', 'article', 'text') ?? ''];
    }),
  );
}
