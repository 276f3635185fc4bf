import type { Sheet } from './sheet';
import { readTextSheet } from './text-sheet';

export const isWorkbook = (bytes: Uint8Array, fileName: string): boolean =>
  /\.(?:xls[xmb]?|ods|numbers)$/i.test(fileName) ||
  String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

/** The sheets of a workbook that hold anything, or the one of a text file. Never none. */
export async function readSheets(bytes: Uint8Array, fileName: string, encoding?: string): Promise<Sheet[]> {
  if (!isWorkbook(bytes, fileName)) return [readTextSheet(bytes, fileName, encoding)];
  return (await import('./xlsx/read-workbook')).readWorkbook(bytes);
}
