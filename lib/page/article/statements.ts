export const MAX_ARTICLE_LENGTH = 500_000;
export const LONGEST_SENTENCE = 1_500;
const LEAST_SENTENCE_BYTES = 12;

// Thai has no full stop.
const SENTENCE_END = /[\p{Sentence_Terminal}…\p{sc=Thai}][\p{Pf}\p{Pi}\p{Pe}"'\s]*$/u;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Without a full stop, it takes some words to tell a statement from a label. A `line` is a headline, caption or item. */
export function mayState(sentence: string, within: 'line' | 'paragraph' | 'other'): boolean {
  if (sentence.length > LONGEST_SENTENCE) return false;
  if (new TextEncoder().encode(sentence).length < LEAST_SENTENCE_BYTES) return false;
  if (SENTENCE_END.test(sentence.slice(-8))) return true;
  const count = [...words.segment(sentence)].filter(({ isWordLike }) => isWordLike).length;
  if (within === 'line') return count >= (/\d/.test(sentence) ? 3 : 4);
  return count >= 8 && within === 'paragraph';
}
