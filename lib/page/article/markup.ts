import { escapeUTF8 } from 'entities';
import { isHidden, styleOf } from '../appearance';
import { htmlOfBlock } from '../block-markup';
import { articleBlocks } from './extract';

const LEAST_PICTURE_PX = 100;

/** The article's visible text with its links, and the pictures among it, as plain HTML. */
export function articleMarkup(page: Document): string {
  const blocks = articleBlocks(page);
  const [first, last, range] = [blocks[0]?.owner, blocks.at(-1)?.owner, page.createRange()];
  if (!first || !last) return '';
  range.setStartBefore(first);
  range.setEndAfter(last);
  const pictures = [...page.images].filter(
    (image) =>
      image.width >= LEAST_PICTURE_PX && range.intersectsNode(image) && !isHidden(image, styleOf(image)),
  );
  return [...blocks.map(htmlOfBlock), ...pictures.map(({ alt }) => `<img alt="${escapeUTF8(alt)}">`)].join(
    '',
  );
}
