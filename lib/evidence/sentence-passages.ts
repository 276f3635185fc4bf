import type { Document } from '@/lib/support/schema';
import { cutToLength, sentencesIn } from './passages';

const LONGEST_SENTENCE = 600;
// A text this short stays whole, so that an answer keeps its question.
const LONGEST_KEPT_WHOLE = 300;
const LONGEST_WITH_NEIGHBOUR = 500;
const LOOKS_BACK =
  /^(?:[^.,]{0,40}, )?(?:s?he|it|they|his|her|its|their|this|these|that|those|ils?|elles?|cela|er|sie|es|dies\p{L}{0,2}|él|ella|ellos)(?![\p{L}'’])/iu;

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** As `sentencePassages`, for a model that reads each passage by itself. */
export function selfContainedPassages(document: Document): Document[] {
  const text = squeezed(document.text);
  const isShort =
    text && document.text.length <= LONGEST_KEPT_WHOLE && sentencesIn(document.text).length <= 2;
  return isShort ? [{ ...document, text }] : sentencePassages(document);
}

/** A passage for each sentence, with the one before it where that says who "he" is, or asks what it answers. Each is word for word but for white space. */
export function sentencePassages(document: Document): Document[] {
  if (document.rating) return [{ ...document, text: squeezed(document.text) }];
  const paragraphs = document.text
    .split(/\n\s*\n|(?<=[.!?。"”)])\s*?\n/)
    .map(squeezed)
    .filter(Boolean);
  return paragraphs.flatMap((paragraph) => {
    const pieces = sentencesIn(paragraph).flatMap((whole) => cutToLength(whole, LONGEST_SENTENCE));
    return pieces.map((piece, at) => {
      const [sentence, joined] = [piece.trim(), `${pieces[at - 1] ?? ''}${piece}`.trim()];
      const leansBack = LOOKS_BACK.test(sentence) || pieces[at - 1]?.trimEnd().endsWith('?');
      const text = leansBack && joined.length <= LONGEST_WITH_NEIGHBOUR ? joined : sentence;
      return { ...document, text };
    });
  });
}
