import { isBoundary, type WordKind } from './boundaries';

export interface Sentence {
  text: string;
  /** Where it starts in the whole. */
  index: number;
  /** The places in `text` where another sentence may start. */
  unsure: number[];
}

// The segmenter ends no sentence before a figure or a name such as eBay, as in "…last year. 15 workers…", so it is shown a capital there.
const OPENING_FIGURE = /(?<=(?:\p{Ll}{2}|\b[12]\d{3})\. {1,200})(?:[$€£\d]|\p{Ll}(?=\p{Lu}))/gu;
// It would end one inside a footnote mark, so it is shown closing brackets there.
const MARKS = /(?<=[.!?]["”]?)(?:\[[^\][]{1,20}\]|[⁰¹²³⁴-⁹])+/gu;

const segmenters = new Map<string, Intl.Segmenter>();

function segmenterFor(tag: string): Intl.Segmenter {
  const segmenter = segmenters.get(tag) ?? new Intl.Segmenter(tag, { granularity: 'sentence' });
  segmenters.set(tag, segmenter);
  return segmenter;
}

/** Where a boundary is unsure, both sides stay together: half a sentence may state what the whole does not. */
export function sentencesOf(text: string, language = 'en', kindOf?: WordKind): Sentence[] {
  // A page may give anything as its language.
  const tag = /^[a-z]{2,3}(?![a-z])/i.exec(language)?.[0].toLowerCase() ?? 'en';
  const unmarked = text.replace(MARKS, (marks) => ')'.repeat(marks.length));
  const starts: Omit<Sentence, 'text'>[] = [];
  for (const { index } of segmenterFor(tag).segment(unmarked.replace(OPENING_FIGURE, 'A'))) {
    const last = starts.at(-1);
    const ends =
      !last || isBoundary(unmarked.slice(last.index, index), text.slice(index, index + 200), tag, kindOf);
    if (ends) starts.push({ index, unsure: [] });
    else if (ends === null) last?.unsure.push(index - last.index);
  }
  return starts
    .map((start, at) => ({ ...start, text: text.slice(start.index, starts[at + 1]?.index).trimEnd() }))
    .filter(({ text }) => /\p{L}/u.test(text));
}
