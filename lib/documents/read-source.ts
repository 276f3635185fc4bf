import Papa from 'papaparse';
import type { Block } from './block';
import { sourceBlocks } from './html/read-page';
import { withColumnNames } from './html/table';
import { element } from './html/tree';
import { markupOfFile } from './read-file';

/** A cited PDF or DOCX file, or null for any other. */
export async function blocksOfFile(bytes: Uint8Array, mostCharacters: number): Promise<Block[] | null> {
  const markup = await markupOfFile(bytes, mostCharacters);
  return markup && sourceBlocks(markup);
}

/** Each row with its columns' names. */
export function blocksOfCsv(text: string): Block[] {
  // The last lines tell the separator, since a title has none.
  const { delimiter } = Papa.parse(text.trimEnd().split('\n').slice(-2).join('\n')).meta;
  const { data } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: 'greedy' });
  const rows = data.map((cells) => cells.map((cell) => element('td', [cell])));
  // A title above the header is a row of one cell.
  const start = Math.max(
    0,
    rows.findIndex(({ length }) => length > 1),
  );
  const titles = data.slice(0, start).map(([title = '']) => element('p', [title]));
  return sourceBlocks(element('body', [...titles, withColumnNames(rows.slice(start))]));
}
