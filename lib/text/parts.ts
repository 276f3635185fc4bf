import { addBrackets, bracketedIn } from './brackets';
import { fold } from './fold';
import { sentencesOf } from './sentences';

// These lists can only keep a sentence whole. A sentence in a language that they lack is never divided.
const JOINERS = new Set('and but while whereas et mais und aber wahrend y pero'.split(' '));
const ALTERNATIVES = new Set('or nor ou ni oder noch o'.split(' '));
const NEGATIONS =
  /^(?:not|no|never|none|nobody|nothing|neither|without|cannot|\w+n't|den(?:y|ie[sd])|false|untrue|ne|n'\w+|pas|jamais|aucune?|sans|nicht|nie(?:mals|mand)?|kein\w{0,2}|weder|ohne|nunca|nadie|ningun[oa]?|sin)$/;
const CONDITIONS =
  /^(?:if|unless|when(?:ever)?|until|once|provided|assuming|should|only|except|either|si|s'ils?|sauf|quand|lorsqu\S+|wenn|falls|sofern|nur|cuando|salvo)$/;

interface Word {
  key: string;
  start: number;
  end: number;
}

/** Words of the claim, from `from` and before `to`. */
interface Span {
  from: number;
  to: number;
}

/** A part's own words, and those that it shares with another. */
interface Part {
  own: Span;
  lead: Span | null;
  tail: Span | null;
}

function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[\p{L}\p{M}\p{N}]+(?:(?:['’]|(?<=\d)[.,](?=\d))[\p{L}\p{N}]+)*/gu)].map(
    ({ 0: word, index }) => ({
      key: fold(word).toLowerCase(),
      start: index,
      end: index + word.length,
    }),
  );
}

function sharedLength(words: Word[], from: number, keys: string[]): number {
  const length = keys.findIndex((key, at) => words[from + at]?.key !== key);
  return length < 0 ? keys.length : length;
}

/** Undefined if `keys` do not stand together in the claim. */
function spanOf(words: Word[], keys: string[]): Span | null | undefined {
  if (keys.length === 0) return null;
  const from = words.findIndex((_, at) => sharedLength(words, at, keys) === keys.length);
  return from < 0 ? undefined : { from, to: from + keys.length };
}

/** Reads a model's line as the claim's words from `from` on, with shared words before or after them. */
function partAt(words: Word[], from: number, keys: string[]): Part | null {
  for (const skipped of keys.keys()) {
    const length = sharedLength(words, from, keys.slice(skipped));
    if (length === 0) continue;
    const [lead, tail] = [spanOf(words, keys.slice(0, skipped)), spanOf(words, keys.slice(skipped + length))];
    const own = { from, to: from + length };
    if (
      lead !== undefined &&
      tail !== undefined &&
      (lead?.to ?? 0) <= from &&
      (tail?.from ?? own.to) >= own.to
    )
      return { own, lead, tail };
  }
  return null;
}

const holds = ({ own, lead, tail }: Part, at: number): boolean =>
  [own, lead, tail].some((span) => span && at >= span.from && at < span.to);

/** A negation governs what follows it, and a condition its whole sentence. */
function keepsItsSense(part: Part, words: Word[], sentence: Span): boolean {
  const reach = (part.tail ?? part.own).to;
  const negated = words.some(({ key }, at) => NEGATIONS.test(key) && holds(part, at));
  return words.every(({ key }, at) => {
    const inSentence = at >= sentence.from && at < sentence.to;
    if (holds(part, at)) return inSentence || !(NEGATIONS.test(key) || CONDITIONS.test(key));
    // "A or B" states neither, while "not A or B" denies both.
    return (
      !inSentence ||
      !(CONDITIONS.test(key) || (NEGATIONS.test(key) && at < reach) || (ALTERNATIVES.has(key) && !negated))
    );
  });
}

/**
 * The claim's own words in the parts that a model's lines mark, with shared words in brackets. Null unless the
 * parts follow each other, leave out nothing but a joining word, and each keep every "not" and condition on them.
 */
export function partsMarkedBy(claim: string, lines: string[]): string[] | null {
  const words = wordsOf(claim);
  const starts = sentencesOf(claim).map(({ index }) => words.findIndex(({ start }) => start >= index));
  const sentenceAt = (at: number): Span => ({
    from: starts.findLast((start) => start <= at) ?? 0,
    to: starts.find((start) => start > at) ?? words.length,
  });
  const isJoiner = (at: number): boolean =>
    JOINERS.has(words[at]?.key ?? '') || ALTERNATIVES.has(words[at]?.key ?? '');
  // Signs and quotation marks stay with the word that they touch.
  const textOf = ({ from, to }: Span): string => {
    const [start = 0, end = 0] = [words[from]?.start, words[to - 1]?.end];
    const before = /(?<=^|\s)[^\s\p{L}\p{N}]+$/u.exec(claim.slice(0, start))?.[0] ?? '';
    const after = /^(?: ?[%€$])?[^\s\p{L}\p{N}]*/u.exec(claim.slice(end))?.[0] ?? '';
    return `${before}${claim.slice(start, end)}${after}`.replace(/[,;:]$/, '');
  };

  const texts: string[] = [];
  let next = 0;
  for (const line of lines) {
    const references = bracketedIn(line.replace(/\[[^[\]]*\]\W*$/, ''));
    const bare = references.reduce((text, { referent }) => text.replace(`[${referent}]`, ''), line);
    const keys = wordsOf(bare).map(({ key }) => key);
    const part = (next > 0 && isJoiner(next) && partAt(words, next + 1, keys)) || partAt(words, next, keys);
    if (!part) return null;
    const sentence = { from: sentenceAt(part.own.from).from, to: sentenceAt(part.own.to - 1).to };
    const divided = part.own.from > sentence.from + 1 || part.own.to < sentence.to;
    const joined = words.some((_, at) => at >= sentence.from && at < sentence.to && isJoiner(at));
    if ((divided && !joined) || !keepsItsSense(part, words, sentence)) return null;
    const plainReferences = references.filter(
      ({ referent }) => !wordsOf(referent).some(({ key }) => NEGATIONS.test(key)),
    );
    const shared = (span: Span | null): string => (span ? `[${textOf(span).replace(/[.!?]$/, '')}]` : '');
    texts.push(
      `${shared(part.lead)} ${addBrackets(textOf(part.own), plainReferences, [claim])} ${shared(part.tail)}`.trim(),
    );
    next = part.own.to;
  }
  return next === words.length ? texts : null;
}
