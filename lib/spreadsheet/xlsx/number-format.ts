import { DomUtils, parseDocument } from 'htmlparser2';

const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
};
const LITERAL = String.raw`(?:"[^"]*"|[\\_*].|\[[^\]<=>]*\]|[-+()% \p{Sc}])*`;
const PLAIN_FORMAT = new RegExp(
  String.raw`^(${LITERAL})([#,]*0*(?:,0+)*)(?<=[#0])(?:\.(0*)(#*))?(${LITERAL})$`,
  'u',
);
const LONGEST_FORMAT = 255;

/** The format code of each cell style, in the order by which cells refer to them. */
export function formatCodes(stylesXml: string): (string | undefined)[] {
  const styles = parseDocument(stylesXml, { xmlMode: true });
  const named = (tag: string, within: Parameters<typeof DomUtils.getElementsByTagName>[1]) =>
    DomUtils.getElementsByTagName((name) => name.split(':').at(-1) === tag, within);
  const own = new Map(
    named('numFmt', named('numFmts', styles)).map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]),
  );
  return named('xf', named('cellXfs', styles)).map(
    ({ attribs: { numFmtId = '' } }) => own.get(numFmtId) ?? BUILT_IN[numFmtId],
  );
}

const literalText = (code: string): string =>
  code.replace(
    /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*]./gu,
    (_, quoted, escaped, currency) => quoted ?? escaped ?? currency ?? '',
  );

/** Shows leading zeros, decimals, thousands, percentages and units. Null for any other format, such as a date's. */
export function numberFormatter(code = ''): ((value: number) => string) | null {
  if (code.length > LONGEST_FORMAT) return null;
  const [positive, negative] = code.split(';').map((section) => {
    const [, before = '', whole, fixed = '', optional = '', after = ''] = PLAIN_FORMAT.exec(section) ?? [];
    if (!whole) return null;
    const digits = new Intl.NumberFormat('en', {
      useGrouping: whole.includes(','),
      minimumIntegerDigits: Math.min(21, whole.replace(/[#,]/g, '').length || 1),
      minimumFractionDigits: Math.min(20, fixed.length),
      maximumFractionDigits: Math.min(20, fixed.length + optional.length),
    });
    const scale = `${before}${after}`.replace(/"[^"]*"|\\./g, '').includes('%') ? 100 : 1;
    return (size: number): string =>
      `${literalText(before)}${digits.format(Number((size * scale).toPrecision(15)))}${literalText(after)}`;
  });
  if (!positive) return null;
  return (value) => (value >= 0 ? positive(value) : (negative?.(-value) ?? `-${positive(-value)}`));
}
