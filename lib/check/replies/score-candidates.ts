import { toNumber } from './text';

/** A place in a reply that gives the score, or may. */
export interface Candidate {
  /** `other-scale` is no number from 0 to 100. `contrary` is one that its own gloss contradicts. */
  value: number | 'other-scale' | 'contrary';
  /** It stands where a score is expected. Any other candidate can only disagree. */
  firm: boolean;
  /** Words follow it that say neither true nor false, and so may change its meaning. */
  isQualified?: boolean;
}

const OPEN = String.raw`["'“\[(<]?`;
const NUMBER = String.raw`${OPEN}(?<number>[-−]?\d{1,9}(?:[.,]\d{1,3})?)(?![\d]|[.,]\d)["'”\])>]?`;
export const SCORE_WORD = '(?:scores?|rating|bewertung|punktzahl|puntuación|punteggio|评分|得分)';
const QUALIFIERS = '(?:(?:final|overall|truthfulness|truth|revised|corrected|updated|my|the) ){0,3}';
const LABEL = String.raw`${QUALIFIERS}${SCORE_WORD}"?(?: ?\([^)\n]{0,60}\)| ?\[?0 ?(?:[-–]|to) ?100\]?)?`;

/** "Score: 85", "Score (0-100): 85" and "| Score: | 85 |", at the start of a line, a cell or a sentence. */
export const LABELLED = new RegExp(
  String.raw`(?:(?<=^|\n|[.!?。,] ?)(?:- )?"?${LABEL} ?[:=]|\| ?${LABEL}(?: is| of)? ?[:=|]?)[\s|]{0,6}${NUMBER}`,
  'gi',
);
// With the `u` flag beside `i`, these two are several times slower.
const IN_PROSE = new RegExp(
  String.raw`(?:\bI(?: would|'d| will)? (?:rate|score|give|assign) (?:it|th(?:is|e)(?: statement| claim)?|a)(?: as| at)?(?: an?)?(?: ${SCORE_WORD} of)?|\b(?:my|final|truthfulness|the(?<=(?:^|[.,\n] ?|so )the)) ${SCORE_WORD} (?:is|of|(?:would|should) be):?) ${NUMBER}`,
  'gi',
);
const AFTER_BAR = new RegExp(String.raw`\|\s{0,4}${NUMBER}`, 'gu');
const BEFORE_BAR = new RegExp(String.raw`^${NUMBER}(?=[^|\n]{0,12}\|)`, 'gu');
/** "| Note : 85". A model that writes in another language may translate the label. */
const OTHER_LABEL = new RegExp(String.raw`\| ?(?<label>[\p{L} ()]{1,30})[:=][\s|]{0,6}${NUMBER}`, 'giu');
const ANY_NUMBER = new RegExp(String.raw`(?<![\p{L}\d.,/:$€£-])${NUMBER}`, 'gu');

const OUT_OF = /^ ?\(?(?:\/|out of|sur|von|de|sobre|su) ?(\d+)\)?/i;
const RANGE = /^(?: ?\([^)]{0,40}\))? ?(?:[-–—]|to|or|and) ?\d/;
const UNIT = /^ ?(?:%|分|points?\b)/;
const END =
  /^ ?(?:$|\r?\n|\||[.,;:!。](?:\s|$)|\(|[-–—] |(?:because|as|since|which|for|due|certainly|mostly|likely|true|false)\b)/i;
const GLOSS = /^ ?(?:[(,–—-] ?)?(?:(?!not\b)\p{L}+ ){0,2}(true|false)\b/iu;
const SCALE =
  /(?:scale|skala|échelle|escala|score|rating)\D{0,14}[01] ?(?:[-–]|to|bis|à|a) ?(\d+)|\b[01] ?(?:[-–]|to) ?(\d+)(?:[ -]point)? scale/gi;

/** Null if the number is a part of a sentence, as in "| 20 people died". */
function readAt(text: string, match: RegExpExecArray): Candidate['value'] | null {
  const number = toNumber(match.groups?.number ?? '');
  let rest = text.slice(match.index + match[0].length, match.index + match[0].length + 120);
  const outOf = OUT_OF.exec(rest);
  if (RANGE.test(rest) || (outOf && outOf[1] !== '100')) return 'other-scale';
  const unit = outOf ?? UNIT.exec(rest);
  rest = rest.slice(unit?.[0].length);
  const gloss = GLOSS.exec(rest)?.[1]?.toLowerCase();
  // "100% false" says how sure the model is, and not how true the claim is.
  if (unit?.[0].includes('%') && /^ \p{L}/u.test(rest) && gloss !== 'true') return 'contrary';
  if (!END.test(rest)) return null;
  // 0.85 probably means 85, and would be read as "false". 1,000 is not 1.
  if (!(number === 0 || (number >= 1 && number <= 100)) || /[.,]\d{3}/.test(match[0])) return 'other-scale';
  return (gloss === 'false' && number > 60) || (gloss === 'true' && !unit && number < 40)
    ? 'contrary'
    : number;
}

/** A gloss in brackets or after a dash or a comma says what the number means. A reason or a new sentence does not. */
function isQualified(rest: string): boolean {
  const gloss = /^ ?[(,;:–—-] ?(\p{L}[^\n|]*|\d[^\n|]*\p{L}[^\n|]*)/u.exec(
    rest.replace(OUT_OF, '').replace(UNIT, ''),
  )?.[1];
  if (!gloss || /^(?:because|as|since)\b/i.test(gloss)) return false;
  return !/\b(?:true|false|100)\b/i.test(gloss) || /\b(?:5|10|five|ten)\b/i.test(gloss);
}

type Found = Omit<Candidate, 'value'> & { value: Candidate['value'] | null };

/** The cells of a table are no scores, but for one in a row or a column that is labelled so. */
function withoutTables(text: string): string {
  if (!text.includes('--')) return text;
  const lines = text.split('\n');
  const isRule = (line = ''): boolean => /^(?=.*\|)[ |:-]*--[ |:-]*$/.test(line.slice(0, 200));
  const cellsOf = (line = ''): string[] =>
    line
      .split('|')
      .map((cell) => cell.trim())
      .filter(Boolean);
  const isLabel = (cell = ''): boolean => new RegExp(`^${LABEL}:?$`, 'iu').test(cell);
  let header: string[] | null = null;
  return lines
    .map((line, at) => {
      if (isRule(lines[at + 1])) header = cellsOf(line);
      else if (!line.includes('|')) header = null;
      const cells = cellsOf(line);
      if (!header || isLabel(cells[0]) || line.search(LABELLED) >= 0) return line;
      const column = header.findIndex(isLabel);
      const onlyRow = isRule(lines[at - 1]) && !lines[at + 1]?.includes('|');
      if (column >= 0 && onlyRow) return `| Score: ${cells[column]}`;
      return cells.length === 1 && header.length > 1 ? line : '';
    })
    .join('\n');
}

/** Every candidate in a text that `plain` has made uniform. */
export function scoreCandidates(reply: string): Candidate[] {
  const text = withoutTables(reply);
  const endOf = (match: RegExpExecArray): number => match.index + match[0].length;
  const read = (pattern: RegExp): RegExpExecArray[] =>
    [...text.matchAll(pattern)].filter((match) => readAt(text, match) !== null);
  const expected = [LABELLED, IN_PROSE, AFTER_BAR, BEFORE_BAR].flatMap(read);
  const otherwiseLabelled = read(OTHER_LABEL).filter(
    (match) => !expected.some((one) => endOf(one) === endOf(match)),
  );
  const firm =
    expected.length > 0
      ? expected
      : otherwiseLabelled.filter(
          (match) => !/[ck]onfi[ad]|certain|certitude|sicherheit/i.test(match.groups?.label ?? ''),
        );
  if (firm.length === 0) return [];
  if (
    [...text.matchAll(SCALE)].some(([, top, other]) => (top ?? other) !== '100' && Number(top ?? other) <= 20)
  )
    return [{ value: 'other-scale', firm: true }];

  // After the analysis has been scored, a number that ends a clause may be a correction, however it is worded.
  const scored = Math.min(...firm.filter(({ index }) => index > 0).map(endOf));
  const taken = new Set([...firm, ...otherwiseLabelled].map(endOf));
  const later = [
    ...text.matchAll(Object.assign(new RegExp(ANY_NUMBER), { lastIndex: Math.min(scored, text.length) })),
  ].filter(
    (match) =>
      !taken.has(endOf(match)) &&
      !/(?:\d ?(?:to|and|[–-])|out of|sur|von|de) $/.test(
        text.slice(Math.max(0, match.index - 9), match.index),
      ) &&
      !/^\[\d\]$/.test(match[0]) &&
      /^ ?%?(?:\/100)?(?: instead)?(?:$|\n|[.,;!](?:\s|$))/.test(text.slice(endOf(match), endOf(match) + 16)),
  );
  return [
    ...firm.map(
      (match): Found => ({
        value: readAt(text, match),
        firm: true,
        isQualified: isQualified(text.slice(endOf(match), endOf(match) + 120)),
      }),
    ),
    ...later.map((match): Found => ({ value: readAt(text, match), firm: false })),
  ].filter((one): one is Candidate => one.value !== null && (one.firm || typeof one.value === 'number'));
}
