import { escapeUTF8 } from 'entities';
import { OPENS_WITH_IBID, writtenAddresses } from '@/lib/documents/html/notes';
import { styleOf } from './appearance';
import { blockOf, precedes } from './dom';
import type { Block, Piece } from './text-blocks';

// An empty line, or a line that opens with a note's number.
const NEW_PARAGRAPH = /\n(?=[^\S\n]*(?:\n|\[\d{1,3}\]|\d{1,3}[.)] ))/g;

const anchor = (href: string, html = ''): string => `<a href="${escapeUTF8(href)}">${html}</a>`;
const isOutside = ({ href, ownerDocument }: HTMLAnchorElement): boolean =>
  href.split('#')[0] !== ownerDocument.URL.split('#')[0];
const linksIn = (element: Element): HTMLAnchorElement[] =>
  [...new Set([element.closest('a'), ...element.querySelectorAll('a')])].filter(
    (link): link is HTMLAnchorElement => Boolean(link?.href),
  );

/** A note stands after its mark, so a link that leads back names none. */
function noteOf(link: HTMLAnchorElement): Element | null {
  const [page, id] = [link.ownerDocument, new URLSearchParams(`id=${link.hash.slice(1)}`).get('id') ?? ''];
  const target =
    page.getElementById(link.hash.slice(1)) ?? page.getElementById(id) ?? page.getElementsByName(id)[0];
  if (!target || !precedes(link, target)) return null;
  // An anchor may hold only the note's number.
  return /\p{L}{2}/u.test(target.textContent) ? target : blockOf(target);
}

/** A note's links to other sites, or else its first within the site. A short note points on to a full one. */
function sourcesIn(note: Element | null, seen = new Set<Element>()): string[] {
  if (!note || seen.has(note)) return [];
  seen.add(note);
  const links = linksIn(note);
  const outside = links.filter(isOutside);
  const elsewhere = outside.filter(({ origin }) => origin !== location.origin);
  if (outside.length > 0)
    return (elsewhere.length > 0 ? elsewhere : outside.slice(0, 1)).map(({ href }) => href);
  const written = writtenAddresses(note.textContent);
  if (written.length > 0) return written;
  if (OPENS_WITH_IBID.test(note.textContent.replace(/^\P{L}+/u, '')))
    return sourcesIn(note.previousElementSibling, seen);
  return links.flatMap((link) => sourcesIn(noteOf(link), seen));
}

/** A mark cites its own link, or those of its note. One with no link keeps its number, by which a list may name it. */
function htmlOfMark(mark: Element): string {
  const links = linksIn(mark);
  if (links.length === 0) return `<sup>[${escapeUTF8(mark.textContent.replace(/[[\]]/g, '').trim())}]</sup>`;
  return links
    .flatMap((link) => (isOutside(link) ? link.href : sourcesIn(noteOf(link))))
    .map((href) => anchor(href))
    .join('');
}

function htmlOfPiece({ node, text }: Piece, keepsLines: boolean): string {
  if (node.nodeName === 'BR') return '\n';
  const href = node.parentElement?.closest('a')?.href;
  const html = escapeUTF8(keepsLines ? text : text.replaceAll('\n', ' '));
  return href && text.trim() ? anchor(href, html) : html;
}

function numberOf(item: Element): number | null {
  const list = item.parentElement;
  if (list?.localName !== 'ol') return null;
  return (item as HTMLLIElement).value || (list as HTMLOListElement).start + [...list.children].indexOf(item);
}

/** A block's visible text with its links, as plain HTML for the reader of drafts. */
export function htmlOfBlock({ owner, pieces, marks }: Block): string {
  const item = owner.closest('li');
  const name = owner.closest('h1, h2, h3, h4, h5, h6') ? 'h2' : item ? 'li' : 'p';
  const number = item && name === 'li' && numberOf(item);
  const keepsLines = styleOf(owner).whiteSpaceCollapse !== 'collapse';
  const parts = pieces.map((piece) => htmlOfPiece(piece, keepsLines));
  for (const { after, element } of marks) parts[after] += htmlOfMark(element);
  return `<${name}${number ? ` value="${number}"` : ''}>${parts.join('').replace(NEW_PARAGRAPH, '<br><br>')}</${name}>`;
}
