import { highlightedNodes } from './credit';
import { isAuthorMark } from './credit/markup';
import { piecesAround } from './credit/pieces';
import { classNames, sameKind, textNodes } from './dom';
import type { PageSelection } from './selection';

export type Picture = HTMLImageElement | HTMLVideoElement;

// Smaller ones are avatars, icons and emoji.
const SMALLEST_SIDE = 100;
// In a long text, only a picture close by is likely to be the one meant.
const FARTHEST = 400;
const MOST_CHOICES = 9;

function distance(a: DOMRect, b: DOMRect): number {
  return Math.hypot(
    Math.max(0, a.left - b.right, b.left - a.right),
    Math.max(0, a.top - b.bottom, b.top - a.bottom),
  );
}

function isAvatar(picture: Element, piece: Element): boolean {
  const { width } = picture.getBoundingClientRect();
  const radius = getComputedStyle(picture).borderTopLeftRadius;
  if (Number.parseFloat(radius) >= (radius.endsWith('%') ? 50 : width / 2)) return true;
  const link = picture.closest('a')?.href;
  const profiles = [...piece.querySelectorAll('a')].filter(isAuthorMark);
  if (link && profiles.some(({ href }) => href === link)) return true;
  for (let part: Element | null = picture; part && part !== piece; part = part.parentElement) {
    if (isAuthorMark(part) || /avatar|profile/.test(classNames(part).join())) return true;
    // It stands with the author's name, apart from the text.
    const named = [...part.querySelectorAll('*')].some(isAuthorMark);
    if (named && !part.querySelector('p, h1, figcaption') && width < 2 * SMALLEST_SIDE) return true;
  }
  return false;
}

/** The outermost element that holds `inner` and not `other`. */
function branchOf(inner: Element, other: Element): Element {
  let branch = inner;
  while (branch.parentElement && !branch.parentElement.contains(other)) branch = branch.parentElement;
  return branch;
}

/** Whether a picture has words of its own, and whether those make it the next item of a gallery or feed. */
function standing(picture: Element, anchor: Element): 'bare' | 'captioned' | 'neighbour' {
  const branch = branchOf(picture, anchor);
  const link = picture.closest('a');
  if (link && branch.contains(link) && link.textContent?.trim()) return 'neighbour';
  if (textNodes(branch).every((node) => node.parentElement?.closest('button, video'))) return 'bare';
  const own = branchOf(anchor, picture);
  const isItem = sameKind(branch, own) && (!branch.matches('p') || own.querySelector('img, video'));
  return isItem ? 'neighbour' : 'captioned';
}

export interface PictureChoice {
  pictures: Picture[];
  /** There is one, and the page ties it to the highlighted words. */
  sure: boolean;
}

/** The images and videos that the selection could mean: those of its figure, or else of its post. */
export function picturesFor({ range }: PageSelection): PictureChoice {
  const [node] = range ? highlightedNodes(range) : [];
  const anchor = node?.parentElement;
  const pieces = node && piecesAround(node);
  if (!range || !anchor || !pieces) return { pictures: [], sure: false };
  const piece = pieces.around(anchor);
  const figure = anchor.closest('figure');
  const inFigure = figure !== null && piece.contains(figure);
  const away = (picture: Element): number =>
    distance(range.getBoundingClientRect(), picture.getBoundingClientRect());
  const found = [...(inFigure ? figure : piece).querySelectorAll<Picture>('img, video')].filter((picture) => {
    const { width, height } = picture.getBoundingClientRect();
    return (
      Math.min(width, height) >= SMALLEST_SIDE &&
      picture.checkVisibility({ visibilityProperty: true }) &&
      (piece !== pieces.root || inFigure || away(picture) <= FARTHEST) &&
      pieces.around(picture) === piece &&
      !isAvatar(picture, piece) &&
      (inFigure || standing(picture, anchor) !== 'neighbour')
    );
  });
  const nearest = found.toSorted((a, b) => away(a) - away(b)).slice(0, MOST_CHOICES);
  const isTied = (picture: Picture): boolean =>
    inFigure
      ? picture.closest('figure') === figure || standing(picture, anchor) === 'bare'
      : standing(picture, anchor) === 'bare' && away(picture) <= FARTHEST;
  return {
    pictures: found.filter((picture) => nearest.includes(picture)),
    sure: found.length === 1 && found.every(isTied),
  };
}

const PRIVATE_HOST = /^[^.]*$|^[\d.]+$|^\[|\.(?:localhost|local|internal|intranet|lan|corp|home\.arpa)$/;

/** Links for a picture that a search engine could fetch too. None for one that is private or has no address. */
export function reverseSearches(picture: Picture): [name: string, url: string][] {
  const address = 'poster' in picture ? picture.poster : picture.currentSrc;
  const url = /^https?:/.test(address) ? new URL(address) : null;
  if (!url || url.username || PRIVATE_HOST.test(url.hostname)) return [];
  const encoded = encodeURIComponent(url.href);
  return [
    ['Google Lens', `https://lens.google.com/upload?url=${encoded}`],
    ['TinEye', `https://www.tineye.com/search/?url=${encoded}`],
    ['Bing', `https://www.bing.com/images/search?view=detailv2&iss=sbi&q=imgurl:${encoded}`],
  ];
}
