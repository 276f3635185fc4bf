import { escapeUTF8 } from 'entities';
import { InputError } from '@/lib/documents/decode';
import { t } from '@/lib/locale/translate';
import type { numberFormatter } from './number-format';

const MOST_CELLS = 20_000_000;
// A cell's opening tag, its formula if any, and its value or the start of its text.
const CELL =
  /<((?:\w+:)?)c\s([^<>]*)(?<!\/)>\s*(?:<\1f\b[^<>]*>(?:[^<]*<\/\1f>)?\s*)?(?:<\1v>([^<]*)<\/\1v>|<\1is>)/g;

const attribute = (attributes: string, name: string): string | undefined =>
  new RegExp(`(?:^|\\s)${name}=["']([^"']*)`).exec(attributes)?.[1];

/**
 * Turns a worksheet's formatted numbers and errors into text cells, since read-excel-file drops formats and errors.
 * It also fills every gap, so one far cell could use up the memory: such a sheet is refused here.
 */
export function withShownCells(xml: string, formatters: ReturnType<typeof numberFormatter>[]): string {
  let [rows, columns] = [0, 0];
  return xml.replace(CELL, (cell, prefix: string, attributes: string, value?: string) => {
    const [address = '', letters = '', row = 0] =
      /^([A-Z]+)(\d+)$/.exec(attribute(attributes, 'r') ?? '') ?? [];
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    if (rows * columns > MOST_CELLS)
      throw new InputError(
        t('A sheet reaches to cell {address}, past the limit of {limit} cells. Delete what is not needed.', {
          address,
          limit: MOST_CELLS,
        }),
      );
    const type = attribute(attributes, 't') ?? 'n';
    const format = type === 'n' && formatters[Number(attribute(attributes, 's') ?? 0)];
    const text = value && (type === 'e' ? value : format && escapeUTF8(format(Number(value))));
    return text ? `<${prefix}c r="${address}" t="str"><${prefix}v>${text}</${prefix}v>` : cell;
  });
}
