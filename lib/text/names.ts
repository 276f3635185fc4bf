import { isStopWord } from './words';

const WORD = String.raw`\p{Lu}[\p{L}\p{M}\p{N}]*(?:[-'’.&][\p{L}\p{N}]{2,}|\.(?=\p{Lu})\p{Lu})*`;
// Small words inside a name: "Knights of Labor", "Vincent van Gogh".
const LINK = '(?:of(?: the)?|the|de|du|da|di|del|la|van|von|der|bin|al)';
const NAME = new RegExp(
  String.raw`(?<![\p{L}\p{N}])${WORD}(?:(?:(?<=\b\p{Lu})\.)? (?:${LINK} )?${WORD})*`,
  'gu',
);

export interface Name {
  text: string;
  /** A lone word that opens a sentence may have its capital for that reason alone. */
  sure: boolean;
}

/** The runs of capitalised words, in order. In German these are the nouns, which serve as well. */
export function namesIn(text: string, language: string): Name[] {
  return [...text.matchAll(NAME)].flatMap(({ 0: run, index }) => {
    const opens = /[.!?] ["“«(]?$/.test(`. ${text.slice(Math.max(0, index - 4), index)}`.slice(-4));
    const words = run.split(' ');
    const start = opens ? words.findIndex((word) => /^\p{Lu}/u.test(word) && !isStopWord(word, language)) : 0;
    const name = start < 0 ? '' : words.slice(start).join(' ');
    return name.length > 1 ? [{ text: name, sure: !opens || words.length > 1 }] : [];
  });
}

/** The text with `right` wherever `wrong` stands as whole words. */
export function withWords(text: string, wrong: string, right: string): string {
  const escaped = wrong.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return text.replace(new RegExp(String.raw`(?<![\p{L}\p{M}])${escaped}(?![\p{L}\p{M}])`, 'gu'), () => right);
}
