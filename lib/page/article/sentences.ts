import { tidyText } from '@/lib/check/claim';
import { sentencesOf } from '@/lib/text/sentences';
import { type Block, textOf } from '../text-blocks';

/** What the reader has typed is theirs. */
export const isTyped = (element: Element): boolean => (element as HTMLElement).isContentEditable === true;

/** Each sentence as a claim, and where it stands in the block's text. */
export function sentencesIn({ owner, pieces }: Block): { quote: string; start: number; end: number }[] {
  const { lang } = owner.ownerDocument.documentElement;
  return sentencesOf(textOf(pieces).replace(/\s/g, ' '), lang).map(({ text, index }) => ({
    quote: tidyText(text),
    start: index + text.length - text.trimStart().length,
    end: index + text.length,
  }));
}
