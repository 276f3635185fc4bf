import { bareNamesIn, isListedAs, isPlainWord } from '@/lib/text/name-parts';
import { type Name, withWords } from '@/lib/text/names';
import { wordsIn } from '@/lib/text/words';
import { NearWords, spellingsIn, vocabularyOf, wordsOfName } from './spellings';

/** A name in a sentence. */
export interface Mention {
  written: string;
  /** In full, where the text gives more of it elsewhere. */
  name: string;
  /** It only ever opens a sentence, so it may be no name. */
  opens?: boolean;
  /** Its language gives names endings. */
  declines?: boolean;
  /** The words of `name` that the text also spells otherwise, each with the commonest other spelling. */
  rivals?: { word: string; as: string; isCommoner: boolean }[];
}

const WITHOUT_ENDINGS = ['en', 'fr', 'es', 'it', 'pt', 'nl'];

/** Leaves out the words that have a capital only for opening a sentence, or in German for being nouns. */
function namesOfEach(sentences: string[], language: string): Name[][] {
  const found = sentences.map((sentence) => bareNamesIn(sentence, language));
  if (language === 'de') {
    const isFull = (text: string): boolean =>
      text.includes(' ') && isListedAs(text.split(' ')[0] ?? '', 'FirstName');
    const surnames = new Set(
      found.flat().flatMap(({ text }) => (isFull(text) ? wordsOfName(text).slice(1) : [])),
    );
    return found.map((names) => names.filter(({ text }) => isFull(text) || surnames.has(text)));
  }
  const small = new Set(sentences.flatMap(wordsIn));
  const isCommon = (word: string): boolean => isPlainWord(word) || small.has(word.toLowerCase());
  return found.map((names) => names.filter(({ text, sure }) => sure || !wordsOfName(text).every(isCommon)));
}

/** The names in each sentence of a text, with what the rest of the text tells of them. */
export function mentionsIn(sentences: string[], language: string): Mention[][] {
  const each = namesOfEach(sentences, language);
  const vocabulary = vocabularyOf(each.flat());
  const near = new NearWords(vocabulary.keys()).in(vocabulary);
  const declines = !WITHOUT_ENDINGS.includes(language);

  const sentencesWith = new Map<string, Set<number>>();
  // A lone word stands for the last full name before it that has it at one end, or else for the first.
  const fullNames = new Map<string, string>();
  const endsOf = (name: string): string[] => {
    const words = wordsOfName(name);
    const ends = words.length > 1 ? [words[0] as string, words.at(-1) as string] : [];
    return isListedAs(ends[0] ?? '', 'FirstName') ? ends : ends.filter((word) => !isPlainWord(word));
  };
  for (const [at, names] of each.entries())
    for (const { text } of names) {
      for (const word of wordsOfName(text))
        sentencesWith.set(word, (sentencesWith.get(word) ?? new Set()).add(at));
      for (const word of endsOf(text)) if (!fullNames.has(word)) fullNames.set(word, text);
    }

  const apart = new Map<string, boolean>();
  /** Two names in one sentence are two people's, as are a man's and a woman's. */
  function areApart(a: string, b: string): boolean {
    const isPair = (he: string, she: string): boolean =>
      isListedAs(he, 'MaleName') && isListedAs(she, 'FemaleName');
    const found =
      apart.get(`${a} ${b}`) ??
      (isPair(a, b) ||
        isPair(b, a) ||
        [...(sentencesWith.get(a) ?? [])].some((at) => sentencesWith.get(b)?.has(at)));
    apart.set(`${a} ${b}`, found);
    return found;
  }
  const known = new Map<string, NonNullable<Mention['rivals']>>();
  function rivalsOf(name: string): NonNullable<Mention['rivals']> {
    const rivals =
      known.get(name) ??
      wordsOfName(name).flatMap((word) => {
        const all = spellingsIn(vocabulary, near.get(word) ?? [], { word, name, declines });
        const [rival] = all
          .filter(({ as }) => as !== word && !areApart(word, as))
          .sort((a, b) => b.count - a.count);
        const own = all.find(({ as }) => as === word)?.count ?? 0;
        return rival ? { word, as: rival.as, isCommoner: rival.count > own } : [];
      });
    known.set(name, rivals);
    return rivals;
  }

  return each.map((names) => {
    const mentions = names.flatMap(({ text: written, sure }): Mention[] => {
      for (const word of endsOf(written)) fullNames.set(word, written);
      const name = fullNames.get(written) ?? written;
      const rivals = rivalsOf(name);
      const [rival] = rivals;
      const isName = sure || vocabulary.get(written)?.sure || rival;
      const rivalsName = rival?.word === name ? fullNames.get(rival.as) : undefined;
      const mention = {
        written,
        name: rival && rivalsName ? withWords(rivalsName, rival.as, name) : name,
        ...(declines && { declines }),
        ...(rival && { rivals }),
      };
      return wordsOfName(written).length > 0 ? [{ ...mention, ...(!isName && { opens: true }) }] : [];
    });
    return [...new Map(mentions.map((mention) => [mention.written, mention])).values()];
  });
}
