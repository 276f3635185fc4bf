import readXlsxFile from 'read-excel-file/universal';
import { pack, unpack } from '@/lib/documents/archive';
import { InputError } from '@/lib/documents/decode';
import { widthOf } from '@/lib/documents/tables/header';
import { t } from '@/lib/locale/translate';
import { noClaims } from '../claims-file';
import { likelyHeader, type Sheet } from '../sheet';
import { formatCodes, numberFormatter } from './number-format';
import { withShownCells } from './shown-cells';

// The container of both an encrypted workbook and an old .xls one.
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

function dateText(date: Date): string {
  const [day = '', time = ''] = new Date(Math.round(date.getTime() / 1000) * 1000)
    .toISOString()
    .split(/[T.]/);
  const clock = time.replace(/:00$/, '');
  // A time of day alone is stored as a date before the calendar's start.
  if (day < '1900') return clock;
  return clock === '00:00' ? day : `${day} ${clock}`;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : dateText(value);
  if (typeof value === 'boolean') return String(value).toUpperCase();
  // Excel shows 15 digits, which hides the rounding in 0.1 + 0.2.
  if (typeof value === 'number' && !Number.isInteger(value)) return String(Number(value.toPrecision(15)));
  return String(value ?? '');
}

async function readCells(bytes: Uint8Array): Promise<{ name: string; rows: string[][] }[]> {
  const parts = unpack(bytes);
  const formatters = formatCodes(parts.get('xl/styles.xml') ?? '').map(numberFormatter);
  for (const [path, xml] of parts) parts.set(path, withShownCells(xml, formatters));
  // Left uncompressed: the library would unpack a large part in a blob worker, which an extension may not start.
  const sheets = await readXlsxFile(pack(parts, 0).buffer, { trim: false });
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  if (COMPOUND_FILE.every((byte, at) => bytes[at] === byte))
    throw new InputError(
      t(
        'This workbook has a password, or is in the old XLS format. Save it as XLSX with no password, or as CSV.',
      ),
    );
  const all = await readCells(bytes).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError(
      t('This file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.'),
    );
  });
  const filled = all.filter(({ rows }) => rows.some(widthOf));
  if (filled.length === 0) throw noClaims();
  return filled.map(({ name, rows }) => ({
    name,
    delimiter: null,
    rows: rows.map((cells, at) => ({ line: at + 1, cells })),
    headerAt: likelyHeader(rows),
  }));
}
