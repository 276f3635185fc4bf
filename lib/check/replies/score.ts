import { withoutJson } from './json';
import { LABELLED, SCORE_WORD, scoreCandidates } from './score-candidates';
import { plain } from './text';
import { unwrap, unwrapSoFar } from './unwrap';

export interface Analysis {
  explanation: string;
  score: number | null;
}

/**
 * The score, if every candidate agrees. `unclear` gives more than one answer, and `missing` none from 0 to 100.
 * `strict` also takes for missing a score whose next words may change its meaning.
 */
export function readScore(reply: string, strict = true): number | 'missing' | 'unclear' {
  const candidates = scoreCandidates(plain(withoutJson(unwrap(reply))));
  const values = new Set(candidates.map(({ value }) => value));
  const [value = 'other-scale'] = values;
  if (values.size > 1 || value === 'contrary') return 'unclear';
  return value === 'other-scale' || (strict && candidates.some(({ isQualified }) => isQualified))
    ? 'missing'
    : value;
}

/** The paper's methods cannot ask again, and take a score as it stands. */
export function scoreOf(reply: string, strict = false): number | null {
  const score = readScore(reply, strict);
  return typeof score === 'number' ? score : null;
}

const MARKS = '[ *_#]{0,12}';
// It looks back only from a bar, and only to the one before, so a long line takes linear time.
const FIRST_BAR = String.raw`[|｜](?<![|｜][^\n|｜]*[|｜])`;
const VALUE = String.raw`${MARKS}["'“\[(<]?[-−]?\p{Nd}+(?:[.,]\d+)?["'”\])>]?(?: ?(?:%|分|(?:\/|out of) ?\d+))?${MARKS}(?:\([^)\n]{0,80}\))?[.,;]?(?: ?[|｜](?= *$))?`;
const SCORE_LABEL = String.raw`${MARKS}(?:(?:final|overall|truthfulness) )*${SCORE_WORD}(?: ?[({[][^)}\]\n]{0,60}[)}\]])?${MARKS}`;
/** The score with its label and bars, wherever it stands. */
const SCORE_PART = new RegExp(
  [
    String.raw`(?:\\?[|｜]|^)(?:${SCORE_LABEL}[:=]?|(?<=[|｜])${MARKS}[\p{L} ]{1,30}${MARKS}[:=])[\s|｜*]{0,30}${VALUE}`,
    String.raw`\\?${FIRST_BAR}\s*${VALUE}(?= *$)`,
    `(?<![^])${VALUE} ?[|｜]`,
  ].join('|'),
  'gimu',
);

const LEFT_OVER = new RegExp(`^[ |｜]+$|${FIRST_BAR} *$|(?<! ) +$`, 'gm');

function explanationIn(answer: string): string {
  return answer
    .replace(/^[\s*#|]{0,9}(?:Line 1: )?(?:Analysis|Analyse|Análisis)\*{0,2} ?:\*{0,2}/i, '')
    .replace(/^Line 2: ?|^Vertical bar:?$/gim, '')
    .replace(SCORE_PART, '')
    .replace(LEFT_OVER, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Reads a reply that gives its analysis and a score, in either order. */
export function parseAnalysis(reply: string): Analysis {
  return { explanation: explanationIn(withoutJson(unwrap(reply))), score: scoreOf(reply, true) };
}

/** Reads a reply that was asked for the score alone. */
export function parseScore(reply: string, strict = false): number | null {
  const text = withoutJson(unwrap(reply));
  if (/^1\. [^\n]*\n+2\. /.test(text)) return null;
  // As in the paper, a number inside a sentence is no answer to this prompt.
  if (/^\W{0,3}\p{Nd}/u.test(text)) return scoreOf(`| ${text}`, strict);
  return plain(text).search(LABELLED) >= 0 ? scoreOf(text, strict) : null;
}

/** What to show of an unfinished reply: no wrapping, and no score, which may be half written. */
export function explanationSoFar(reply: string): string {
  const text = withoutJson(unwrapSoFar(reply));
  if ('Analysis:'.startsWith(text.replaceAll('*', ''))) return '';
  return explanationIn(text.replace(/(?:[|｜][^\n|｜]{0,30}){1,3}$|\n[ *]*Score\b[^\n]{0,12}$/, ''));
}

/** Reads a reply that was asked for the score first and its reasons after. */
export function parseScoreFirst(reply: string): number | null {
  const [opening = ''] = withoutJson(unwrap(reply))
    .replace(/^[\s|｜]+/, '')
    .split(/[|｜]/);
  return (opening.length <= 60 ? scoreOf(`| ${opening}`) : null) ?? scoreOf(reply);
}
