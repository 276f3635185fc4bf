import { stemmer } from 'stemmer';
import { readAmount } from './amounts';
import { readTime } from './dates';
import type { Figure } from './figure';
import { keyAt, type Token, tokenize } from './tokens';
import { readCurrency } from './units';

export interface Found extends Figure {
  at: number;
  text: string;
  /** Stems of the closest words of its clause, the nearest first. */
  before: string[];
  after: string[];
  /** No noun follows to say what it counts. */
  isBare: boolean;
}

const CLAUSE_END = /^([,;:.!?()]|and|but|while|with|und|aber|et|mais|y)$/;
const FILLER =
  /^(.|the|an|of|in|on|at|to|by|for|from|as|is|are|was|were|be|been|has|have|had|it|its|his|her|their|he|she|they|that|which|der|die|das|den|im|wurden?|le|la|les|de|des|du|en|ont|ete|sont)$/;

/** Reads digits that are joined to a name: "CO2", "COVID-19". */
function readName(tokens: Token[], at: number): Figure | undefined {
  const i = at + (keyAt(tokens, at + 1) === '-' && tokens[at + 1]?.glued ? 2 : 1);
  if (!tokens[i]?.glued || !/^\d{1,3}(\.\d{1,3})?$/.test(keyAt(tokens, i))) return undefined;
  const name = keyAt(tokens, at);
  if (!/^\p{L}/u.test(name) || /^(mid|top)$/.test(name) || readCurrency(tokens, at)) return undefined;
  const value = Number(keyAt(tokens, i));
  return {
    first: {
      type: 'amount',
      value,
      written: value,
      slack: 0,
      factor: 1,
      dimension: `name ${name}`,
      bound: 'exact',
    },
    doubtful: true,
    next: i + 1,
  };
}

/** "1. The bridge", "2) a ferry" and "(3) a tunnel". */
function isListNumber(tokens: Token[], at: number): boolean {
  const [before, mark] = [keyAt(tokens, at - 1), keyAt(tokens, at + 1)];
  const opens =
    /^[.:;!?]?$/.test(before) ||
    (before === '(' && mark === ')' && /^(?:[:;,]|and|or|)$/.test(keyAt(tokens, at - 2)));
  return (
    opens &&
    !(tokens[at]?.glued && before !== '(') &&
    /^\d\d?$/.test(keyAt(tokens, at)) &&
    /^[.)]$/.test(mark) &&
    /^[\p{L}"“]/u.test(keyAt(tokens, at + 2))
  );
}

function wordsFrom(tokens: Token[], from: number, limit: number, direction: 1 | -1): string[] {
  const words: string[] = [];
  for (let i = from; i !== limit && words.length < 3; i += direction) {
    const key = keyAt(tokens, i);
    if (CLAUSE_END.test(key)) break;
    if (!FILLER.test(key)) words.push(stemmer(key.slice(0, 40)));
  }
  return words;
}

export function findFigures(text: string, language: string): Found[] {
  const tokens = tokenize(text);
  const figures: (Figure & { at: number })[] = [];
  for (let at = 0; at < tokens.length; ) {
    // German writes a day so: "3. Mai".
    if (language !== 'de' && isListNumber(tokens, at)) at++;
    const figure = readTime(tokens, at, language) ?? readName(tokens, at) ?? readAmount(tokens, at, language);
    if (figure && figure.next > at) figures.push({ ...figure, at });
    at = Math.max(at + 1, figure?.next ?? 0);
  }
  return figures.map((figure, i) => ({
    ...figure,
    text: text.slice(tokens[figure.at]?.start, tokens[figure.next - 1]?.end),
    before: wordsFrom(tokens, figure.at - 1, (figures[i - 1]?.next ?? 0) - 1, -1),
    isBare:
      [FILLER, CLAUSE_END, /^$/].some((word) => word.test(keyAt(tokens, figure.next))) &&
      keyAt(tokens, figure.next) !== 'of',
    after: wordsFrom(tokens, figure.next, figures[i + 1]?.at ?? tokens.length, 1),
  }));
}
