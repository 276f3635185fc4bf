import { format, getFormatDateInfo, getFormatFromId, getFormatInfo, isValidFormat } from 'numfmt';
import { childOf, childrenOf, elementsNamed, isOn, type XmlElement } from '@/lib/documents/xml';

const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;
const ISO_DAY = 'yyyy-mm-dd';

export interface CellStyle {
  isStruck: boolean;
  /** `read` is a date with its year first, and any other number as it shows. */
  number(value: number): { shown: string; read: string };
}

/** These built-in dates follow the language of the computer that opens the file. */
function builtInCode(id: number): string {
  if (id === 22) return `${ISO_DAY} hh:mm`;
  const isLocalDate = id === 14 || (id >= 27 && id <= 31) || id === 36 || (id >= 50 && id <= 58);
  return isLocalDate ? ISO_DAY : getFormatFromId(id);
}

/** With no more precision than the cell shows. Null for what is no date. */
function isoCode(code: string): string | null {
  if (!['date', 'datetime'].includes(getFormatInfo(code).type)) return null;
  const { month, day, hours } = getFormatDateInfo(code);
  if (hours) return `${ISO_DAY} hh:mm`;
  if (day) return ISO_DAY;
  return month ? 'yyyy-mm' : 'yyyy';
}

/** "General" shows as many digits as the column has room for, and at most 15. */
function general(value: number): { shown: string; read: string } {
  const text = String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  return { shown: text, read: text };
}

export function numberFormat(code = '', is1904 = false): CellStyle['number'] {
  if (/^(?:general|@|)$/i.test(code) || code.length > LONGEST_FORMAT || !isValidFormat(code)) return general;
  const iso = isoCode(code);
  // In `[$€-407]`, the language does not change Excel's separators, but would change numfmt's.
  const own = iso ? code : code.replace(/\[\$([^\]-]*)-[^\]]*\]/g, '"$1"');
  const show = (value: number, as = own): string => format(as, value, { throws: false }).trim();
  return (value) => {
    if (iso) {
      const serial = value + (is1904 ? DAYS_FROM_1900_TO_1904 : 0);
      return { shown: show(serial), read: show(serial, iso) };
    }
    const text = show(value);
    // Some formats mark a negative number only by its colour.
    const shown = value < 0 && /[1-9]/.test(text) && text === show(-value) ? `-${text}` : text;
    return { shown, read: shown };
  };
}

/** Of a cell's font, or of a run's. */
export function isStruck(font: XmlElement | undefined): boolean {
  const strike = childOf(font, 'strike');
  return strike !== undefined && isOn(strike.attributes.val ?? 'true');
}

export const PLAIN: CellStyle = { isStruck: false, number: general };

/** In the order by which cells refer to them. */
export function cellStyles(xml: string, is1904: boolean): CellStyle[] {
  const [styles] = elementsNamed(xml, 'styleSheet');
  const list = (group: string, name: string): XmlElement[] => childrenOf(childOf(styles, group), name);
  const codes = new Map(
    list('numFmts', 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  const struck = childOf(styles, 'fonts')?.children.map(isStruck) ?? [];
  return list('cellXfs', 'xf').map(({ attributes: { numFmtId = '0', fontId = '0' } }) => ({
    isStruck: struck[Number(fontId)] ?? false,
    number: numberFormat(codes.get(numFmtId) ?? builtInCode(Number(numFmtId)), is1904),
  }));
}
