import { type Row, textField } from './row';

const DATE_COLUMNS = ['date', 'claim_date', 'date_published'];
const NUMERIC = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?!\d)/;
const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

function iso(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : null;
}

/** A numeric date read with the day first, and with the month first. Dots are used only with the day first. */
function readingsOf(text: string): [dayFirst: string | null, monthFirst: string | null] {
  const [, first, mark, second, digits = ''] = NUMERIC.exec(text) ?? [];
  const century = Number(digits) > (new Date().getFullYear() % 100) + 1 ? 1900 : 2000;
  const year = Number(digits) + (digits.length === 2 ? century : 0);
  return first
    ? [
        iso(year, Number(second), Number(first)),
        mark === '.' ? null : iso(year, Number(first), Number(second)),
      ]
    : [null, null];
}

function otherDate(text: string): string {
  const [, year, month, day] =
    /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?!\d)/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text) ?? [];
  if (year) return iso(Number(year), Number(month), Number(day)) ?? text;
  if (/^\d{5}$/.test(text))
    return new Date(SPREADSHEET_EPOCH + Number(text) * DAY_MS).toISOString().slice(0, 10);
  // A month's name leaves no doubt, so a date in another language can go to the model as it is.
  const named =
    /^(?=.*\d{4})(?=.*\b\d{1,2}\b)(?=.*\b[a-z]{3})[\w ,.-]+$/i.test(text) && new Date(`${text} UTC`);
  const monthName =
    named &&
    !Number.isNaN(named.getTime()) &&
    named.toLocaleString('en', { month: 'short', timeZone: 'UTC' });
  return named && monthName && text.toLowerCase().includes(monthName.toLowerCase())
    ? named.toISOString().slice(0, 10)
    : text;
}

/** Each row's date as YYYY-MM-DD. Where the column does not show whether days or months come first, both are given. */
export function datesOf(rows: Row[]): (string | null)[] {
  const texts = rows.map((row) => textField(row, ...DATE_COLUMNS));
  const readings = texts.map((text) => readingsOf(text ?? ''));
  const orders = ([0, 1] as const).filter((order) =>
    readings.every((pair) => pair[order] || !pair[1 - order]),
  );
  return texts.map((text, at) => {
    const possible = new Set(
      (orders.length > 0 ? orders : ([0, 1] as const)).flatMap((order) => readings[at]?.[order] ?? []),
    );
    return text && ([...possible].join(' or ') || otherDate(text));
  });
}
