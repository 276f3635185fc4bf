import { stemmer } from 'stemmer';

const COMMON_WORDS: Record<string, string> = {
  en: 'the of and to a an in is are was were be been being that this these those for with has have had from by it its at on as or but not no will would can could than then there their they he she we you i my our his her who which what when about into over more most all any some such so if do does did says said say just only very also s t',
  fr: 'le la les un une des du de et est sont ont a dans pour sur au aux ce cette ces qui que pas ne été par plus en nous il ils elle je l d qu avec se son sa ses',
  de: 'der die das und ist sind ein eine einen einer nicht mit von den dem des hat haben wurde wurden auf für im in diese dieser wir ich sie er zu als auch bei nach war aus',
  es: 'el la los las un una del de y es son con por para este esta fue ha han al su sus se más que en no lo como',
  it: 'il lo gli della delle dei di che è sono per con non una nel nella più ha anche',
  pt: 'o os as um uma do da dos das não são foi para com que em no na mais é pelo pela',
  nl: 'de het een van en is zijn niet dat op voor met door aan ook werd heeft',
  pl: 'w i nie na się jest że z do to są przez oraz był',
};
const STOP_WORDS = Object.fromEntries(
  Object.entries(COMMON_WORDS).map(([language, words]) => [language, new Set(words.split(' '))]),
);

const SCRIPTS: [RegExp, string][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, 'ja'],
  [/\p{sc=Hangul}/u, 'ko'],
  [/\p{sc=Han}{2}/u, 'zh'],
  [/[іїєґ]/, 'uk'],
  [/\p{sc=Cyrillic}{3}/u, 'ru'],
  [/[پچژگی]/, 'fa'],
  [/\p{sc=Arabic}{3}/u, 'ar'],
  [/\p{sc=Hebrew}{3}/u, 'he'],
  [/\p{sc=Greek}{3}/u, 'el'],
  [/\p{sc=Devanagari}{3}/u, 'hi'],
  [/\p{sc=Thai}{3}/u, 'th'],
];

const UNSPACED = /[\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff]/;

export function wordsIn(text: string): string[] {
  // The segmenter is many times slower, so it serves only where words have no spaces between them.
  if (!UNSPACED.test(text)) return text.match(/[\p{L}\p{M}\p{N}]+(?:[.,]\d+)*/gu) ?? [];
  const segments = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)];
  return segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

/** The language's code at Wikipedia. English when nothing tells. */
export function languageOf(text: string): string {
  const byScript = SCRIPTS.find(([script]) => script.test(text))?.[1];
  // A capitalised word may be a name, as in "Los Angeles" or "MIT", so only the lower-case ones vote.
  const words = wordsIn(text.slice(0, 600));
  const counts = Object.entries(STOP_WORDS).map(([language, common]) => ({
    language,
    count: words.filter((word) => common.has(word)).length,
  }));
  const [best] = counts.sort((a, b) => b.count - a.count);
  return byScript && (best?.count ?? 0) < 2 ? byScript : (best?.language ?? 'en');
}

function isStopWord(word: string, language: string): boolean {
  const isAcronym = /^[A-Z]{2,4}$/.test(word) && !/^(?:THE|AND|NOT|OR|OF|TO|IN|IS|ARE|WAS|FOR)$/.test(word);
  return (
    (!isAcronym && (STOP_WORDS[language]?.has(word.toLowerCase()) ?? false)) ||
    /^\p{sc=Hiragana}{1,2}$/u.test(word)
  );
}

/** Reduces words to what is compared. It remembers each, so make one for each claim. */
export function termMaker(language: string): (word: string) => string | null {
  const known = new Map<string, string | null>();
  function make(word: string): string | null {
    const lower = word.toLowerCase();
    if (isStopWord(word, language)) return null;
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
