import nlp from 'compromise/two';

export interface Word {
  text: string;
  /** What follows it, up to the next word. */
  post: string;
  tags: string[];
}

/** The words of an English text, with their parts of speech. */
export function taggedWords(text: string): Word[] {
  const sentences: { terms: Word[] }[] = nlp(text).json();
  return sentences.flatMap(({ terms }) => terms).filter((word) => word.text);
}

export const isA = (word: Word | undefined, ...tags: string[]): boolean =>
  tags.some((tag) => word?.tags.includes(tag));
export const isFiniteVerb = (word: Word | undefined): boolean =>
  isA(word, 'Verb') && !isA(word, 'Gerund', 'Infinitive');
export const textOf = (words: Word[]): string => words.map(({ text, post }) => text + post).join('');
