import { cleanClaim } from '@/lib/check/claim';
import { PAGE_CONTEXT_PARTS, type PageContext, type PagePart } from '@/lib/check/resolve/page-context';
import { anchorOf, ownMatches, POST, squeeze } from './dom';
import { dayOf, pageMetadata } from './metadata';
import type { PageSelection } from './selection';

const BLOCK = 'p, li, dd, dt, td, th, blockquote, figcaption, h1, h2, h3, h4, h5, h6, div, section';
const PARAGRAPH = 'p, blockquote, figcaption';
// What the reader is typing is theirs, and the rest is not the text.
const NOT_PROSE =
  'script, style, noscript, template, nav, aside, button, select, textarea, [contenteditable]:not([contenteditable="false"]), [aria-hidden="true"]';
const AUTHOR =
  '[itemprop="author"], [rel~="author"], [data-testid="User-Name"], .author, .username, .byline, [class*="author" i], [class*="username" i]';
// "Maria Lindqvist:" at the start of a turn in an interview.
const TURN = /^(\p{Lu}[\p{L}.'’-]{0,25}(?: \p{Lu}[\p{L}.'’-]{0,25}){0,3}) ?: /u;
const NOT_A_SPEAKER = /^(?:Note|Update|Photo|Source|Correction|Read|Watch|Related|Fact|Claim)\b/i;

function isProse(node: Node, scope: Element): boolean {
  const parent = node.parentElement;
  const post = parent?.closest(POST);
  return Boolean(
    parent && !parent.closest(NOT_PROSE) && parent.checkVisibility() && (!post || post.contains(scope)),
  );
}

/** The whole sentences on one side of a range, within `scope`. */
function textBeside(range: Range, scope: Element, side: 'before' | 'after'): string {
  const limit = PAGE_CONTEXT_PARTS[side][1];
  const walker = scope.ownerDocument.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const backwards = side === 'before';
  const edge = backwards ? range.startContainer : range.endContainer;
  walker.currentNode = edge;
  const own = edge.nodeType === Node.TEXT_NODE && isProse(edge, scope) ? (edge as Text).data : '';
  let text = backwards ? own.slice(0, range.startOffset) : own.slice(range.endOffset);
  let block = (edge.nodeType === Node.TEXT_NODE ? edge.parentElement : (edge as Element))?.closest(BLOCK);
  // An edge that is an element has its text on both sides, so the walk starts from its far end.
  if (backwards && edge.nodeType !== Node.TEXT_NODE) while (walker.lastChild());
  // Where the text is in paragraphs, what is not is menus, tables of contents and share buttons.
  const inParagraph = block?.matches(PARAGRAPH);
  const step = (): Node | null => (backwards ? walker.previousNode() : walker.nextNode());
  const startsInside = backwards && walker.currentNode !== edge;
  for (
    let node = startsInside ? walker.currentNode : step();
    node && squeeze(text).length <= limit;
    node = step()
  ) {
    if (range.comparePoint(node, 0) !== (backwards ? -1 : 1) || !isProse(node, scope)) continue;
    if (inParagraph && !node.parentElement?.closest(PARAGRAPH)) continue;
    const gap = node.parentElement?.closest(BLOCK) === block ? '' : ' ';
    block = node.parentElement?.closest(BLOCK);
    text = backwards ? `${node.textContent}${gap}${text}` : `${text}${gap}${node.textContent}`;
  }
  const clean = cleanClaim(text);
  if (clean.length <= limit) return clean;
  return backwards
    ? clean.slice(-limit).replace(/^.*?(?:[.!?]["”]? |。)/, '')
    : clean.slice(0, limit).replace(/(?<=[.!?。]["”]?)[^.!?。]*$/, '');
}

function quoteAttribution(anchor: Element): string {
  const quote = anchor.closest('blockquote, q');
  const credit =
    quote?.querySelector('cite, footer') ?? quote?.closest('figure')?.querySelector('figcaption');
  const next = quote?.nextElementSibling;
  return squeeze((credit ?? (next?.matches('cite') ? next : null))?.textContent).replace(/^[—–-]\s*/, '');
}

/** An answer may run on for a few paragraphs after its speaker's name. */
function interviewSpeaker(anchor: Element): string {
  const first = anchor.closest('p, dd, li');
  const isInterview =
    [...(first?.parentElement?.children ?? [])].filter((turn) => TURN.test(squeeze(turn.textContent)))
      .length > 1;
  let turn = isInterview ? first : null;
  for (let back = 0; turn && back < 4; back++, turn = turn.previousElementSibling) {
    const name = TURN.exec(squeeze(turn.textContent))?.[1];
    if (name && !NOT_A_SPEAKER.test(name)) return name.length > 1 ? name : '';
  }
  return '';
}

function postAuthor(post: Element | null): string {
  const author =
    post &&
    ownMatches(post, AUTHOR).find((match) => squeeze(match.textContent) && !match.querySelector(AUTHOR));
  return squeeze((author?.querySelector('[itemprop="name"]') ?? author)?.textContent).replace(/^by /i, '');
}

function headingAbove(anchor: Element, scope: Element): string {
  const above = (heading: Element): boolean =>
    Boolean(heading.compareDocumentPosition(anchor) & Node.DOCUMENT_POSITION_FOLLOWING);
  return squeeze(
    ownMatches(scope, 'h2, h3').findLast((heading) => above(heading) && !heading.closest(NOT_PROSE))
      ?.textContent,
  );
}

function localContext(selection: PageSelection, author: string): PageContext {
  const anchor = anchorOf(selection);
  if (!anchor || !selection.range) return {};
  const post = anchor.closest(POST);
  const scope = post ?? anchor.closest('main, [role="main"], dialog, body') ?? anchor;
  const before = textBeside(selection.range, scope, 'before');
  // Words in quotation marks are somebody else's, whoever wrote the page.
  const quoted =
    anchor.closest('blockquote, q') ||
    /["“«„]\s?$|[“«„][^”»“]*$/.test(before) ||
    /^["“«„]/.test(selection.range.toString());
  const time = post && ownMatches(post, 'time')[0];
  return {
    speaker:
      quoteAttribution(anchor) || interviewSpeaker(anchor) || (quoted ? '' : postAuthor(post) || author),
    published: dayOf(time?.getAttribute('datetime') ?? time?.textContent),
    heading: headingAbove(anchor, scope).replace(/\[\p{L}+\]$/u, ''),
    before,
    after: textBeside(selection.range, scope, 'after'),
  };
}

/** What the page tells of a selection's meaning, within the limit. A post's own author and date win over the page's. */
export function gatherContext(selection: PageSelection): PageContext {
  const { author, ...page } = pageMetadata(anchorOf(selection)?.ownerDocument ?? document);
  const local = localContext(selection, author);
  const parts = (Object.keys(PAGE_CONTEXT_PARTS) as PagePart[]).map((part) => [
    part,
    squeeze(local[part] || page[part]).slice(0, PAGE_CONTEXT_PARTS[part][1]),
  ]);
  return Object.fromEntries(parts.filter(([, text]) => text));
}
