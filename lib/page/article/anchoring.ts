import { isText } from '../flat-tree';
import { type Block, blocksOf, textOf } from '../text-blocks';
import { isTyped, sentencesIn } from './sentences';

export interface Anchor {
  range: Range;
  /** The paragraph that holds it. */
  owner: Element;
}

/** The page's range for part of a block's text. */
export function rangeIn({ owner, pieces }: Block, start: number, end: number): Range {
  const range = owner.ownerDocument.createRange();
  // A range cannot cross into a shadow root, so there it takes in the whole host.
  const hostOf = (node: Node): Node => {
    const { host } = node.getRootNode() as ShadowRoot;
    return host && node.getRootNode() !== owner.getRootNode() ? hostOf(host) : node;
  };
  const inOneTree = new Set(pieces.map(({ node }) => node.getRootNode())).size === 1;
  let at = 0;
  for (const { node, text } of pieces) {
    const place = inOneTree ? node : hostOf(node);
    if (start >= at && start < at + text.length) {
      if (isText(place)) range.setStart(place, start - at);
      else range.setStartBefore(place);
    }
    if (end > at && end <= at + text.length) {
      if (isText(place)) range.setEnd(place, end - at);
      else range.setEndAfter(place);
    }
    at += text.length;
  }
  return range;
}

const lettersOf = (text: string): string => text.replace(/\[[^\]]{0,40}\]|\P{L}/gu, '');

/**
 * Finds each quote as a whole sentence of the visible text. So "5 died" is not found in "15 died", and a changed
 * figure never inherits a verdict.
 */
export function findQuotes(root: Element, quotes: string[]): Map<string, Anchor> {
  const found = new Map<string, Anchor>();
  const wanted = new Set(quotes);
  const openings = quotes.map((quote) => lettersOf(quote).slice(0, 8));
  for (const block of blocksOf(root, { skip: isTyped })) {
    const letters = lettersOf(textOf(block.pieces));
    if (!openings.some((opening) => letters.includes(opening))) continue;
    for (const { quote, start, end } of sentencesIn(block)) {
      // A teaser may repeat a sentence of the article.
      if (!wanted.has(quote) || found.get(quote)?.owner.closest('article, main')) continue;
      found.set(quote, { range: rangeIn(block, start, end), owner: block.owner });
    }
  }
  return found;
}
