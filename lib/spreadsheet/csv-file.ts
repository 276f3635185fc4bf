import Papa from 'papaparse';

/** Makes Excel read the file as UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff';

/** Without its line end. */
export const csvLine = (cells: string[], delimiter: string): string => Papa.unparse([cells], { delimiter });

export function csvFile(rows: string[][], delimiter: string): Blob {
  return new Blob([BYTE_ORDER_MARK, ...rows.map((cells) => `${csvLine(cells, delimiter)}\r\n`)], {
    type: delimiter === '\t' ? 'text/tab-separated-values' : 'text/csv',
  });
}
