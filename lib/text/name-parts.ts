import { isA, taggedWords } from './grammar';
import { type Name, namesIn } from './names';
import { kindOfWord } from './word-kind';

// The tagger is slow, and gives a word that it does not know no tag of these kinds.
const tagsOfKnown = new Map<string, string[]>();

/** Whether the tagger's dictionary has the word as one of these. */
export function isListedAs(word: string, ...tags: string[]): boolean {
  const lower = word.toLowerCase();
  if (!kindOfWord(lower)) return false;
  if (!tagsOfKnown.has(lower)) tagsOfKnown.set(lower, taggedWords(lower)[0]?.tags ?? []);
  return isA({ text: lower, post: '', tags: tagsOfKnown.get(lower) ?? [] }, ...tags);
}

export const isPersonalName = (word: string): boolean => isListedAs(word, 'FirstName', 'LastName');
/** A word of the language, a place or a date. */
export const isPlainWord = (word: string): boolean => Boolean(kindOfWord(word)) && !isPersonalName(word);

/** "Prime Minister Ada Roe" is Ada Roe, but "Baker Street" and "Minister of Health" stay whole. */
function withoutTitle(name: string): string {
  const words = name.split(' ');
  const last = words.findLastIndex(
    (word, at) =>
      isListedAs(word, 'Honorific', 'Actor') &&
      !isListedAs(words[at - 1] ?? '', 'FirstName') &&
      /^\p{Lu}/u.test(words[at + 1] ?? '') &&
      (isListedAs(word, 'Honorific') || !words.slice(at + 1).every(isPlainWord)),
  );
  return words.slice(last + 1).join(' ');
}

/** Each name by itself, with no title: "Mayor Ada Roe of Harbour Trust" holds two. */
export function bareNamesIn(text: string, language: string): Name[] {
  return namesIn(text, language).flatMap(({ text: run, sure }) =>
    run
      .split(/(?<! of) the /)
      .flatMap((piece) => {
        const [head = '', ...rest] = piece.split(/ of (?:the )?/);
        const [first = '', second] = withoutTitle(head).split(' ');
        return second && rest.length > 0 && isListedAs(first, 'FirstName')
          ? [head, rest.join(' of ')]
          : piece;
      })
      .map(withoutTitle)
      .filter((name) => name.length > 1 && !isListedAs(name, 'Honorific', 'Month', 'WeekDay'))
      .map((name) => ({ text: name, sure })),
  );
}
