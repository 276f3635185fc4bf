import type { CitedPage } from '@/lib/check/interfaces';
import type { Block } from '@/lib/documents/block';
import { leansBack } from '@/lib/support/cover';
import type { Passage } from '@/lib/support/schema';
import { cutToLength, sentencesIn } from './passages';

const LONGEST_SENTENCE = 600;
const LONGEST_HEADING = 100;
const MOST_REFERENCES = 3;

export interface Sentence extends Passage {
  /** The one before it in its paragraph, where that says who "he" is, or asks what it answers. */
  leansOn?: Sentence;
}

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

function blocksOf({ text, rating, blocks }: CitedPage): Block[] {
  if (blocks) return blocks;
  if (rating) return [{ kind: 'row', text: squeezed(text), links: [] }];
  return text
    .split(/\n\s*\n|(?<=[.!?。"”)])\s*?\n/)
    .map((paragraph) => ({ kind: 'paragraph', text: squeezed(paragraph), links: [] }));
}

/** A block's sentences, or its one row, each with its stretch of the block's text. */
export function piecesOf({ kind, text: whole }: Block): { text: string; start: number; end: number }[] {
  let end = 0;
  return (kind === 'row' ? [whole] : sentencesIn(whole))
    .flatMap((one) => cutToLength(one, LONGEST_SENTENCE))
    .map((piece) => {
      end += piece.length;
      return { text: piece.trim(), start: end - piece.length, end };
    })
    .filter(({ text }) => text);
}

/** A passage for each sentence, and for each row of a table. Each is word for word but for white space. */
export function sentencePassages(page: CitedPage, language = 'en'): Sentence[] {
  const { blocks: _, lacks: __, ...document } = page;
  const sentences: Sentence[] = [];
  for (const block of blocksOf(page)) {
    const { heading, links } = block;
    for (const { text, start, end } of piecesOf(block)) {
      const own = new Map(
        links
          .filter((link) => link.end > start && link.end <= end)
          .map(({ url, title = '' }) => [url, { url, title }]),
      );
      const before = start > 0 ? sentences.at(-1) : undefined;
      const leans = leansBack(text, language) || Boolean(before?.text.endsWith('?'));
      sentences.push({
        ...document,
        text,
        quote: text,
        place: sentences.length,
        ...(heading && { heading: heading.slice(0, LONGEST_HEADING) }),
        ...(own.size > 0 && { references: [...own.values()].slice(0, MOST_REFERENCES) }),
        ...(leans && before && { leansOn: before }),
      });
    }
  }
  return sentences;
}
