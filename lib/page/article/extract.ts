import type { ArticleReading, Recording } from '@/lib/messaging/article';
import { canonicalUrl } from '../canonical';
import { storyTest } from '../credit/pieces';
import { pageMetadata } from '../metadata';
import { captionedPlayers } from '../speech/players';
import { type Block, blocksOf, textOf } from '../text-blocks';
import { bodyOf, HEADLINE_CAPTION_OR_ITEM } from './body';
import { isTyped, sentencesIn } from './sentences';
import { MAX_ARTICLE_LENGTH, mayState } from './statements';

const LEAST_ARTICLE_LENGTH = 100;

const FURNITURE =
  'nav, footer, aside, dialog, [role="navigation"], [role="contentinfo"], [role="complementary"], [role="doc-endnotes"], [role="doc-bibliography"], #comments, .comments, [itemtype*="Comment"], .references';

function statements(block: Block): string[] {
  const { owner } = block;
  const within = owner.closest(HEADLINE_CAPTION_OR_ITEM)
    ? 'line'
    : owner.localName === 'p'
      ? 'paragraph'
      : 'other';
  return sentencesIn(block).flatMap(({ quote }) => (mayState(quote, within) ? [quote] : []));
}

export function articleBlocks(page: Document): Block[] {
  const skip = (element: Element): boolean => isTyped(element) || element.matches(FURNITURE);
  return page.body ? bodyOf(page, blocksOf(page.body, { skip })) : [];
}

/** The article's sentences, each once. The page is left as it was. */
export function readArticle(page: Document): ArticleReading {
  const body = articleBlocks(page);
  const recording = captionedPlayers(page)[0]?.localName as Recording | undefined;
  const length = body.reduce((sum, { pieces }) => sum + textOf(pieces).replace(/\s+/g, ' ').trim().length, 0);
  if (length > MAX_ARTICLE_LENGTH) return { tooLong: { length, limit: MAX_ARTICLE_LENGTH }, recording };

  const sentences = body.flatMap(statements);
  const { title, published, site } = pageMetadata(page);
  const inStory = published && page.body ? storyTest(page.body) : () => true;
  return {
    undated: body.filter(({ owner }) => !inStory(owner)).flatMap(statements),
    sentences: sentences.join('').length < LEAST_ARTICLE_LENGTH ? [] : [...new Set(sentences)],
    about: { title, published, site },
    canonical: canonicalUrl(),
    recording,
  };
}
