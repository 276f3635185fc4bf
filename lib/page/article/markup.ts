import { escapeUTF8 } from 'entities';
import { isHidden, styleOf } from '../appearance';
import type { Block, Piece } from '../text-blocks';
import { articleBlocks } from './extract';

const LEAST_PICTURE_PX = 100;

const anchor = (href: string, html = ''): string => `<a href="${escapeUTF8(href)}">${html}</a>`;
const isOutside = ({ href }: HTMLAnchorElement): boolean =>
  href.split('#')[0] !== location.href.split('#')[0];
const linksIn = (element: Element): HTMLAnchorElement[] =>
  [element.closest('a'), ...element.querySelectorAll('a')].filter((link): link is HTMLAnchorElement =>
    Boolean(link?.href),
  );

/** What a footnote's mark cites: its own link, or the first outside link of its note. */
function citedBy(mark: Element): string[] {
  return linksIn(mark).flatMap((link) => {
    if (isOutside(link)) return link.href;
    const note = document.getElementById(decodeURIComponent(link.hash.slice(1)));
    return (note && linksIn(note).find(isOutside)?.href) || [];
  });
}

function htmlOfPiece({ node, text }: Piece): string {
  const href = node.parentElement?.closest('a')?.href;
  return href && text.trim() ? anchor(href, escapeUTF8(text)) : escapeUTF8(text);
}

function htmlOfBlock({ owner, pieces, marks }: Block): string {
  const name = owner.closest('h1, h2, h3, h4, h5, h6') ? 'h1' : owner.closest('li') ? 'li' : 'p';
  const parts = pieces.map(htmlOfPiece);
  for (const { after, element } of marks)
    parts[after] += citedBy(element)
      .map((href) => anchor(href))
      .join('');
  return `<${name}>${parts.join('')}</${name}>`;
}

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
