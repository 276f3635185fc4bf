import { termMaker, wordsIn } from '@/lib/text/words';

const MOST_SENTENCES = 5;
const MOST_WORDS = 140;
/** What a word counts for once it is covered, so that a sentence on the same subject wins a tie. */
const REPEAT_SHARE = 0.2;
const OPENING_WORDS = 4;

const PRONOUNS = new Map([
  ['en', /^(?:he|she|it|they|his|her|its|their|this|these)$/i],
  ['de', /^(?:er|sie|es|sein|seine|ihr|ihre|dies|diese|dieser)$/i],
  ['fr', /^(?:il|elle|ils|elles|son|sa|ses|leur|cela|ce|cette)$/i],
  ['es', /^(?:él|ella|ellos|ellas|su|sus|esto|este|esta)$/i],
]);
const UNNAMED_SPEAKER = /\b(?:s?he|they) (?:said|says|added|told|wrote)\b/;
const RETORT = /^(?:But|However|Yet|In fact|That|This|None of)\b/;

/** Whether it needs the sentence before it to say who is meant. */
export function leansBack(sentence: string, language: string): boolean {
  const opening = wordsIn(sentence).slice(0, OPENING_WORDS);
  return opening.some((word) => PRONOUNS.get(language)?.test(word)) || UNNAMED_SPEAKER.test(sentence);
}

/**
 * The indices, in page order, of the few sentences that together cover the claim's rare words.
 * `seed` holds a ranker's choices, best first, which are taken before any other. The first sentence
 * taken may pass the limit on words. Empty if there is no seed and no sentence shares a word with the claim.
 */
export function cover(claim: string, language: string, sentences: string[], seed: number[] = []): number[] {
  const termOf = termMaker(language);
  const wanted = new Set(wordsIn(claim).flatMap((word) => termOf(word) ?? []));
  const page = sentences.map((sentence) => {
    const words = wordsIn(sentence);
    const terms = new Set(words.flatMap((word) => termOf(word) ?? []).filter((term) => wanted.has(term)));
    return { length: words.length, terms: [...terms] };
  });
  const counts = new Map<string, number>();
  for (const term of page.flatMap(({ terms }) => terms)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const worth = (term: string): number =>
    Math.log(1 + page.length / (counts.get(term) ?? 1)) * (wanted.has(term) ? 1 : REPEAT_SHARE);

  const chosen = new Set<number>();
  let room = MOST_WORDS;
  const fits = (at: number): boolean => {
    const length = page[at]?.length;
    if (length === undefined || chosen.has(at)) return false;
    return chosen.size === 0 || (chosen.size < MOST_SENTENCES && length <= room);
  };
  const take = (at: number): void => {
    const sentence = page[at];
    if (!sentence || !fits(at)) return;
    chosen.add(at);
    room -= sentence.length;
    for (const term of sentence.terms) wanted.delete(term);
  };
  const takeAntecedent = (at: number): void => {
    if (chosen.has(at) && leansBack(sentences[at] ?? '', language)) take(at - 1);
  };
  const bestLeft = (): number | undefined => {
    let best: { at: number; gain: number } | undefined;
    for (const [at, { terms }] of page.entries()) {
      if (!fits(at) || !terms.some((term) => wanted.has(term))) continue;
      const gain = terms.reduce((sum, term) => sum + worth(term), 0);
      if (!best || gain > best.gain) best = { at, gain };
    }
    return best?.at;
  };

  seed.forEach(take);
  seed.forEach(takeAntecedent);
  for (let at = bestLeft(); at !== undefined; at = bestLeft()) {
    take(at);
    takeAntecedent(at);
  }
  // What follows the best sentence may take it back: "That is false."
  const [first] = chosen;
  if (first !== undefined && RETORT.test(sentences[first + 1] ?? '')) take(first + 1);
  return [...chosen].sort((a, b) => a - b);
}
