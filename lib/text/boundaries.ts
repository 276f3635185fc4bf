// Abbreviations are without number, but a language has few articles, pronouns and conjunctions. With a capital, one
// of these opens a sentence. A word that is missing here only keeps two sentences together.
const OPENERS: Record<string, string> = {
  en: 'About According After All Also Although Among An And Another As At Because Before Between Both But By Despite During Each Even Following For From He Her Here His How However If In It Its Later Many Meanwhile More Most My Now On Once One Only Other Our Over Several She Since Some Such That The Their Then There These They This Those Though To Today Two Under Unlike Until We What When Where While Why With Yet You',
  de: 'Aber Allerdings Als Am Auch Auf Bei Da Dabei Damit Dann Das Dem Den Denn Der Die Dies Diese Dieser Doch Ein Eine Er Es Für Ich Im In Mit Nach Seit Sie So Um Und Wenn Wer Wie Wir',
  fr: 'Après Au Avec Ce Ces Cette Dans Depuis Elle Elles En Et Il Ils Je Les Mais Nous On Par Pour Selon Si Son Sur Un Une',
  es: 'Además Con Desde Ella En Es Esta Este Esto Las Los Para Pero Por Se Según Sin Su Un Una',
};
const openers = new Map(Object.entries(OPENERS).map(([tag, words]) => [tag, new Set(words.split(' '))]));

const ENDING = /([\p{L}\p{M}\p{N}.]*?)( ?[.!?…]+)([\p{Pe}\p{Pf}\p{Pi}"']*)$/u;
const NO_VOWEL = /^[b-df-hj-np-tv-xzбвгджзклмнпрстфхцчшщ]+$/i;
// An abbreviation stops where a word seldom does: approx, incl, Assoc, Messrs.
const CUT_SHORT = /(?:[jqv]|[aeiou]x|[ou]c|[^aeiouyäöüàâéèêîôûrlwh][lr]s?|[bcdgkpt]m|sp|of|tt|[aeiou]z)$/;
// The quotation or bracket that the boundary stands in closes, and the sentence goes on.
const RUNS_ON = /^[^"“”«»„()]*?(?:[\p{L}\p{N}!?]["”»“]|[\p{L}\p{N}.!?]\)),? +\p{Ll}/u;

/** By its shape, whether the word before a full stop is an abbreviation. */
function isAbbreviation(word: string, next: string, language: string): 'yes' | 'maybe' | 'no' {
  if (/\d$/.test(word)) return language !== 'en' && /^\d{1,3}$/.test(word) ? 'maybe' : 'no';
  if (/^\p{Lu}$|^(?:\p{Lu}\p{Ll}?\.)+\p{Lu}$/u.test(word)) return 'maybe';
  if (/^\p{L}\p{M}?$|^(?:\p{L}{1,3}\.)+\p{L}{1,2}$/u.test(word))
    return /\p{sc=Hangul}/u.test(word) ? 'no' : 'yes';
  if (word.length > 6) return 'no';
  if (/^\p{Lu}+$/u.test(word))
    return /^\p{Lu}{2}/u.test(next) || (language !== 'en' && /^[IVX]+$/.test(word)) ? 'maybe' : 'no';
  if (NO_VOWEL.test(word)) return word.length <= 3 && /^\p{Lu}|^vs$/u.test(word) ? 'yes' : 'maybe';
  // A silent e ends a whole word: Rome, Game.
  if (/^\p{Lu}\p{Ll}*[aeiou][^aeiou]e$/u.test(word)) return 'no';
  if (/^\p{Lu}/u.test(word))
    return word.length <= 4 || (word.length === 5 && /[^aeiouyshkdn]$|in$/.test(word)) || CUT_SHORT.test(word)
      ? 'maybe'
      : 'no';
  if (!/^\p{Ll}+$/u.test(word)) return 'no';
  return word.length <= (language === 'en' ? 3 : 4) || CUT_SHORT.test(word) ? 'maybe' : 'no';
}

export type WordKind = (word: string) => 'whole' | 'abbreviation' | undefined;

/** Whether a sentence ends between `before`, which is all of it so far, and `after`. Null where that is unsure. */
export function isBoundary(
  before: string,
  after: string,
  language: string,
  kindOf?: WordKind,
): boolean | null {
  const sentence = before.trimEnd();
  const gap = before.slice(sentence.length);
  if (/[\n\r\u2028\u2029]/.test(gap)) return true;
  const tail = sentence.slice(-24);
  if (/[」』]$/.test(tail)) return !/^\p{sc=Hiragana}/u.test(after);
  if (/「[^」]*$/.test(sentence.slice(-200)) && /^[^「]*」\p{sc=Hiragana}/u.test(after)) return false;
  const [, word = '', stop, closer] = ENDING.exec(tail) ?? [];
  if (!stop) return true;
  if (!gap && /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(after)) return true;
  // A space is often lost with a footnote mark: "in 1944.By then".
  if (!gap && !/^\p{Lu}\p{Ll}/u.test(after)) return false;
  if (/^[\p{Pd}\p{Pf}( ]*\p{Ll}+(?![\p{L}])/u.test(after) || RUNS_ON.test(after)) return false;

  // One letter may be an initial or a number: "J. A. Roe", "Art. I".
  const next = /^[\p{Pi}"'„]?(\p{L}{2,})(?![\p{L}.-])/u.exec(after)?.[1] ?? '';
  const opens = openers.get(language)?.has(next) ?? false;
  if (/[!?]/.test(stop)) {
    // A quoted question, or a name such as Yahoo!, may stand anywhere in a sentence.
    if (closer || after.startsWith('»'))
      return /^[\p{Pi}"„]/u.test(after) || (opens && /^(?:It|This|That|But)$/.test(next));
    return !/^\p{Lu}/u.test(word) || (opens && (stop === '?' || language === 'de'));
  }
  if (stop !== '.') return opens;
  if (closer) return opens || !/^\(?(?:\p{L}\.)+$/u.test(`${word}.`);
  // A list's number, or a title that opens the sentence.
  if (sentence.trimStart().length === word.length + 1 && word.length <= 7) return opens && !/\d/.test(word);
  // A date: "14 juil. 2020".
  if (/^\d/.test(after) && word.length <= 4 && /\d\.? \p{L}+\.$/u.test(tail)) return false;
  const kind = isAbbreviation(word, /^\p{L}*/u.exec(after)?.[0] ?? '', language);
  if (kind !== 'maybe' || opens) return kind !== 'yes';
  const known = next ? kindOf?.(word) : 'abbreviation';
  return known ? known === 'whole' : null;
}
