import { childOf, isOn, visitElements, type XmlElement } from '@/lib/documents/xml';
import { type CellStyle, cellStyles, isStruck, PLAIN } from './cell-format';
import type { Workbook } from './workbook';

const DAY_MS = 86_400_000;

export interface CellText {
  shown: string;
  /** What a model may be given. Null for an error, and for a formula with no stored result. */
  read: string | null;
}

/** A run with no font of its own has the cell's. */
type Run = { text: string; isStruck?: boolean };

const unescaped = (text = ''): string =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r+\n?/g, '\n');

/** Leaves out the guide to pronunciation that Japanese text may have. */
function runsOf(string: XmlElement | undefined): Run[] {
  return (string?.children ?? []).flatMap((child): Run | [] => {
    if (child.name === 't') return { text: unescaped(child.text) };
    if (child.name !== 'r') return [];
    const font = childOf(child, 'rPr');
    return { text: unescaped(childOf(child, 't')?.text), isStruck: font && isStruck(font) };
  });
}

/** The text in a cell whose own font is plain, and in one whose font is struck. */
function textsOf(runs: Run[]): [plain: CellText, struck: CellText] {
  const shown = runs.map(({ text }) => text).join('');
  function under(cellIsStruck: boolean): CellText {
    const kept = runs.filter((run) => !(run.isStruck ?? cellIsStruck)).map(({ text }) => text);
    return { shown, read: kept.length === runs.length ? shown : kept.join('').replace(/ {2,}/g, ' ') };
  }
  return [under(false), under(true)];
}

export function cellReader(workbook: Workbook): (cell: XmlElement) => CellText {
  const styles = cellStyles(workbook.shared('styles'), workbook.is1904);
  const strings: ReturnType<typeof textsOf>[] = [];
  visitElements(workbook.shared('sharedStrings'), {
    si: (string) => void strings.push(textsOf(runsOf(string))),
  });
  const epoch = workbook.is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);

  function plainValue(type: string, value: string, style: CellStyle): CellText {
    const number =
      type === 'd' ? (Date.parse(value.replace(/T[\d:.]+$/, '$&Z')) - epoch) / DAY_MS : Number(value);
    const isNumber = type === 'n' || (type === 'd' && style.number !== PLAIN.number);
    if (isNumber && Number.isFinite(number)) return style.number(number);
    const text = type === 'b' ? String(isOn(value)).toUpperCase() : unescaped(value);
    return { shown: text, read: text };
  }

  return (cell) => {
    const { t: type = 'n', s = 0 } = cell.attributes;
    const style = styles[Number(s)] ?? PLAIN;
    const [value, inline] = [childOf(cell, 'v')?.text, childOf(cell, 'is')];
    if (inline || (type === 's' && value)) {
      const texts = inline ? textsOf(runsOf(inline)) : strings[Number(value)];
      if (!texts) throw new Error('A shared string is missing.');
      return texts[style.isStruck ? 1 : 0];
    }
    if (!value)
      return { shown: '', read: childOf(cell, 'f') && (type !== 'str' || value === undefined) ? null : '' };
    if (type === 'e') return { shown: value, read: null };
    const text = plainValue(type, value, style);
    return style.isStruck ? { ...text, read: '' } : text;
  };
}
