import { stemmer } from 'stemmer';
import { deu, eng, fra, ita, nld, pol, por, rus, spa, swe, tur, ukr } from 'stopword';
import { languageOf } from './language';
import { turnsMeaning } from './outline';

const LISTS = {
  en: eng,
  fr: fra,
  de: deu,
  es: spa,
  it: ita,
  pt: por,
  nl: nld,
  pl: pol,
  ru: rus,
  uk: ukr,
  sv: swe,
  tr: tur,
};
const STOP_WORDS = new Map(Object.entries(LISTS).map(([language, words]) => [language, new Set(words)]));

const UNSPACED = /[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]/;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

export function wordsIn(text: string): string[] {
  // The segmenter is many times slower, so it serves only where words have no spaces between them.
  if (!UNSPACED.test(text)) return text.match(/[\p{L}\p{M}\p{N}]+(?:[.,]\d+)*/gu) ?? [];
  // Each segment carries a copy of all that was segmented, so the text goes in short pieces.
  return (text.match(/.{1,200}(?:[\s。、]|$)|.{1,200}/gsu) ?? []).flatMap((piece) =>
    Array.from(segmenter.segment(piece), ({ segment, isWordLike }) => (isWordLike ? segment : '')).filter(
      Boolean,
    ),
  );
}

export function isStopWord(word: string, language: string): boolean {
  const isAcronym = /^[A-Z]{2,4}$/.test(word) && !/^(?:THE|AND|NOT|OR|OF|TO|IN|IS|ARE|WAS|FOR)$/.test(word);
  return (
    (!isAcronym && (STOP_WORDS.get(language)?.has(word.toLowerCase()) ?? false)) ||
    /^\p{sc=Hiragana}{1,2}$/u.test(word)
  );
}

/** Reduces words to what is compared; "not" and "more" stay. It remembers each word, so make one for each claim. */
export function termMaker(language: string): (word: string) => string | null {
  const known = new Map<string, string | null>();
  function make(word: string): string | null {
    const lower = word.toLowerCase();
    if (isStopWord(word, language) && !turnsMeaning(word)) return null;
    if (/^\d/.test(lower)) return lower.replace(/,(?=\d{3})/g, '');
    // For other languages, a word's beginning serves as its stem.
    return language === 'en'
      ? stemmer(lower)
      : lower
          .normalize('NFD')
          .replace(/[\u0300-\u036f]/g, '')
          .slice(0, 6);
  }
  return (word) => {
    if (!known.has(word)) known.set(word, make(word));
    return known.get(word) ?? null;
  };
}

/** The words most likely to find an article, best first: names, then long words and years. */
export function keywordsOf(text: string, language: string): string[] {
  const words = wordsIn(text);
  const worth = (word: string): number => {
    // A figure is what may be wrong, and then no true source has it.
    if (/^\d/.test(word)) return /^(?:1\d|20)\d\d$/.test(word) ? 3 : 0;
    // What an apostrophe leaves over.
    if (/^[a-z]$/.test(word)) return 0;
    const capitalised = /^\p{Lu}/u.test(word) ? (word === words[0] ? 6 : 12) : 0;
    return capitalised + Math.min(word.length, 10) - (/(?:ed|ly)$/.test(word) ? 3 : 0);
  };
  const distinct = new Map(words.toReversed().map((word) => [word.toLowerCase(), word]));
  const content = [...distinct.values()]
    .reverse()
    .filter((word) => !isStopWord(word, language) && worth(word) > 0);
  return content.sort((a, b) => worth(b) - worth(a));
}

/** Queries of ever fewer keywords, each once. */
export function keywordQueries(keywords: string[], counts: number[]): Set<string> {
  return new Set(counts.map((count) => keywords.slice(0, count).join(' ')).filter(Boolean));
}

/**
 * The language of a text, where something bears the detector out: a letter that English lacks, or a common word
 * of that language. Otherwise null, since a short English claim can pass for anything.
 */
export async function sureLanguageOf(text: string): Promise<string | null> {
  const language = await languageOf(text);
  const plainWords = wordsIn(text.slice(0, 1_000)).filter((word) => !/^[A-ZÀ-Þ]/.test(word));
  const count = (of: string): number => plainWords.filter((word) => STOP_WORDS.get(of)?.has(word)).length;
  if (language === 'en') return count('en') > 0 ? language : null;
  return count(language) > count('en') || plainWords.some((word) => /(?![a-z])\p{L}/iu.test(word))
    ? language
    : null;
}
