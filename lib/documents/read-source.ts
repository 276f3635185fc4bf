import Papa from 'papaparse';
import type { Block } from './block';
import { sourceBlocks } from './html/read-page';
import { tableOf } from './html/table';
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
  const { data } = Papa.parse<string[]>(text.replace(/^sep=.\n/i, ''), {
    delimiter,
    skipEmptyLines: 'greedy',
  });
  // A title above the header fills one cell.
  const start = Math.max(
    0,
    data.findIndex(
      (cells, at) => cells.filter(Boolean).length > 1 || (at === 0 && cells.length > 1 && !cells[0]),
    ),
  );
  const titles = data.slice(0, start).map(([title = '']) => element('p', [title]));
  const rows = data
    .slice(start)
    .map((cells, at) =>
      cells.map((cell) => element(at === 0 && !/^[\d.,]+$/.test(cells[0] ?? '') ? 'th' : 'td', [cell])),
    );
  return sourceBlocks(element('body', [...titles, tableOf(rows)]));
}
