import type { ArticleReading } from '@/lib/messaging/article';
import { canonicalUrl } from '../canonical';
import { storyTest } from '../credit/pieces';
import { pageMetadata } from '../metadata';
import { type Block, blocksOf, textOf } from '../text-blocks';
import { bodyOf, HEADLINE_CAPTION_OR_ITEM } from './body';
import { isTyped, sentencesIn } from './sentences';

const MAX_ARTICLE_LENGTH = 500_000;
const LEAST_ARTICLE_LENGTH = 100;
const LEAST_SENTENCE_BYTES = 12;
const LONGEST_SENTENCE = 1_500;

const FURNITURE =
  'nav, footer, aside, dialog, [role="navigation"], [role="contentinfo"], [role="complementary"], [role="doc-endnotes"], [role="doc-bibliography"], #comments, .comments, [itemtype*="Comment"], .references';
// Thai has no full stop.
const SENTENCE_END = /[\p{Sentence_Terminal}…\p{sc=Thai}][\p{Pf}\p{Pi}\p{Pe}"'\s]*$/u;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Without a full stop, it takes some words to tell a statement from a label. */
function mayState(sentence: string, owner: Element): boolean {
  if (sentence.length > LONGEST_SENTENCE) return false;
  if (new TextEncoder().encode(sentence).length < LEAST_SENTENCE_BYTES) return false;
  if (SENTENCE_END.test(sentence.slice(-8))) return true;
  const count = [...words.segment(sentence)].filter(({ isWordLike }) => isWordLike).length;
  if (owner.closest(HEADLINE_CAPTION_OR_ITEM)) return count >= (/\d/.test(sentence) ? 3 : 4);
  return count >= 8 && owner.localName === 'p';
}

export function articleBlocks(page: Document): Block[] {
  const skip = (element: Element): boolean => isTyped(element) || element.matches(FURNITURE);
  return page.body ? bodyOf(page, blocksOf(page.body, { skip })) : [];
}

/** The article's sentences, each once. The page is left as it was. */
export function readArticle(page: Document): ArticleReading {
  const body = articleBlocks(page);
  const length = body.reduce((sum, { pieces }) => sum + textOf(pieces).replace(/\s+/g, ' ').trim().length, 0);
  if (length > MAX_ARTICLE_LENGTH) return { tooLong: { length, limit: MAX_ARTICLE_LENGTH } };

  const statements = (block: Block): string[] =>
    sentencesIn(block).flatMap(({ quote }) => (mayState(quote, block.owner) ? [quote] : []));
  const sentences = body.flatMap(statements);
  const { title, published, site } = pageMetadata(page);
  const inStory = published && page.body ? storyTest(page.body) : () => true;
  return {
    undated: body.filter(({ owner }) => !inStory(owner)).flatMap(statements),
    sentences: sentences.join('').length < LEAST_ARTICLE_LENGTH ? [] : [...new Set(sentences)],
    about: { title, published, site },
    canonical: canonicalUrl(),
  };
}
