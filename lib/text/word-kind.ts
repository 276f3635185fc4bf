import nlp from 'compromise/two';
import type { WordKind } from './boundaries';

const { lexicon, abbreviations } = (nlp.model() as { one: Record<string, object> }).one;

/** What the tagger's dictionary knows of an English word. It lacks many plain nouns. */
export const kindOfWord: WordKind = (word) => {
  const lower = word.toLowerCase();
  if (Object.hasOwn(abbreviations ?? {}, lower)) return 'abbreviation';
  return lower.length > 2 && Object.hasOwn(lexicon ?? {}, lower) ? 'whole' : undefined;
};
