import type { Sheet } from './sheet';
import { readTextSheet } from './text-sheet';

/** The sheets of a workbook that hold anything, or the one of a text file. Never none. */
export async function readSheets(bytes: Uint8Array, fileName: string, encoding?: string): Promise<Sheet[]> {
  const isWorkbook =
    /\.(?:xls[xmb]?|ods|numbers)$/i.test(fileName) ||
    String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
  if (!isWorkbook) return [readTextSheet(bytes, fileName, encoding)];
  return (await import('./xlsx/read-workbook')).readWorkbook(bytes);
}
