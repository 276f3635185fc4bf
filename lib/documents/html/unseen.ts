import { type Block, UNREAD } from '../block';
import { squeezed } from '../paragraphs';
import type { HtmlElement } from './tree';

const NO_PROSE =
  /^(?:button|datalist|del|noembed|noframes|noscript|rp|rt|s|script|select|strike|style|svg|template|textarea|title|xml)$/;
const EMBEDDED = /^(?:audio|canvas|embed|iframe|object|video)$/;
// In pixels. Anything smaller is an icon, or counts visits.
const LEAST_PICTURE = 40;
const HIDING_STYLE = new RegExp(
  `(?:^|;)(?:${[
    'display:none',
    'mso-hide:all',
    '(?:content-)?visibility:(?:hidden|collapse)',
    '(?:opacity|font-size):(?:0+\\.?0*|\\.0+)[a-z%]*(?:[;!]|$)',
    'color:transparent',
    '(?:left|top|text-indent):-\\d{4}',
    'clip:rect\\([01]',
    'text-decoration(?:-line)?:[^;]*line-through',
  ].join('|')})`,
);

export const isNoProse = ({ localName }: HtmlElement): boolean => NO_PROSE.test(localName);

/** What stands for a picture or an embedded object. An image whose address is `#scan` or the like stands for that. */
export function unreadPart(element: HtmlElement): Pick<Block, 'kind' | 'text'> | null {
  const { localName: name, attributes } = element;
  const isPicture =
    name === 'img' || (name === 'svg' && element.all(({ localName }) => localName === 'text').length > 0);
  const isSmall = [attributes.width, attributes.height].some(
    (size) => Number(size || Number.NaN) < LEAST_PICTURE,
  );
  if ((!isPicture && !EMBEDDED.test(name)) || isSmall) return null;
  return {
    kind: UNREAD.find((kind) => attributes.src === `#${kind}`) ?? (isPicture ? 'picture' : 'object'),
    text: squeezed(attributes.alt ?? attributes.title ?? '').trim(),
  };
}

/** Whether an element is hidden or struck out, by its own markup. */
export function isHidden({ localName: name, attributes }: HtmlElement): boolean {
  // Some pages hide their whole body until a script has run.
  if (name === 'html' || name === 'body') return false;
  if (name === 'dialog' && !('open' in attributes)) return true;
  // `until-found` marks a folded section, which a link to the quote opens.
  if ('hidden' in attributes && attributes.hidden !== 'until-found') return true;
  if (attributes['aria-hidden'] === 'true' || attributes.role === 'deletion') return true;
  const style = (attributes.style ?? '').toLowerCase().replace(/\/\*.*?(?:\*\/|$)|\s+/gs, '');
  return (
    HIDING_STYLE.test(style) ||
    (/(?:^|;)(?:max-)?(?:height|width):0[a-z%]*(?:[;!]|$)/.test(style) && style.includes('overflow:hidden'))
  );
}
