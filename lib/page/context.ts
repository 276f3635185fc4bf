import { cleanClaim } from '@/lib/check/claim';
import { PAGE_CONTEXT_PARTS, PAGE_PARTS, type PageContext } from '@/lib/check/page-context';
import { creditOf, highlightedNodes } from './credit';
import { type Line, QUOTE } from './credit/markup';
import { type Pieces, piecesAround } from './credit/pieces';
import { anchorOf, blockOf, precedes, squeeze } from './dom';
import { pageMetadata } from './metadata';
import type { PageSelection } from './selection';
import { visibleText } from './visible-text';

const PARAGRAPH = 'p, blockquote, figcaption';
// What the reader is typing is theirs.
const DRAFT = '[contenteditable]:not([contenteditable="false"])';

/** The visible text of a line on one side of a range. */
function partBeside({ nodes }: Line, range: Range, side: 'before' | 'after'): string {
  const part = range.cloneRange();
  part.setStartBefore(nodes[0] as Text);
  part.setEndAfter(nodes.at(-1) as Text);
  if (side === 'before' && part.comparePoint(range.startContainer, range.startOffset) <= 0)
    part.setEnd(range.startContainer, range.startOffset);
  if (side === 'after' && part.comparePoint(range.endContainer, range.endOffset) >= 0)
    part.setStart(range.endContainer, range.endOffset);
  return part.collapsed ? '' : visibleText(part);
}

/** The whole sentences on one side of a range. */
function textBeside(lines: Line[], range: Range, side: 'before' | 'after'): string {
  const limit = PAGE_CONTEXT_PARTS[side][1];
  const backwards = side === 'before';
  let text = '';
  for (const line of backwards ? lines.toReversed() : lines) {
    const part = partBeside(line, range, side);
    text = cleanClaim(backwards ? `${part} ${text}` : `${text} ${part}`);
    if (text.length > limit) break;
  }
  if (text.length <= limit) return text;
  return backwards
    ? text.slice(-limit).replace(/^.*?(?:[.!?]["”]? |。)/, '')
    : text.slice(0, limit).replace(/(?<=[.!?。]["”]?)[^.!?。]*$/, '');
}

/** The lines of the post or story around a node. A quotation is read with the text that introduces it. */
function linesAround(node: Text, pieces: Pieces): Line[] {
  const unquoted = (element: Element): Element => {
    const piece = pieces.around(element);
    return piece.matches(QUOTE) && piece.parentElement ? unquoted(piece.parentElement) : piece;
  };
  const scope = unquoted(node.parentElement ?? pieces.root);
  const main = node.parentElement?.closest('main, [role="main"]');
  return pieces
    .linesIn(main && scope.contains(main) ? main : scope)
    .filter(
      ({ nodes, block }) =>
        unquoted(block) === scope && !nodes.some((part) => part.parentElement?.closest(DRAFT)),
    );
}

function localContext({ range }: PageSelection): PageContext {
  const [node] = range ? highlightedNodes(range) : [];
  const pieces = node && piecesAround(node);
  if (!range || !node || !pieces) return {};
  const lines = linesAround(node, pieces);
  const heading = lines.findLast(({ block }) => block.matches('h2, h3') && precedes(block, node))?.block;
  // Where the text is in paragraphs, what is not is menus, tables of contents and share buttons.
  const inParagraph = blockOf(node)?.matches(PARAGRAPH);
  const prose = lines.filter(({ block }) => !inParagraph || block.closest(PARAGRAPH));
  return {
    ...creditOf(range, pieces),
    heading: heading ? squeeze(visibleText(heading)).replace(/ ?\[ ?\p{L}+ ?\]$/u, '') : '',
    before: textBeside(prose, range, 'before'),
    after: textBeside(prose, range, 'after'),
  };
}

/** What the page tells of a selection's meaning, within the limit. */
export function gatherContext(selection: PageSelection): PageContext {
  const { title, site, language } = pageMetadata(anchorOf(selection)?.ownerDocument ?? document);
  const context: PageContext = { title, site, language, ...localContext(selection) };
  const parts = PAGE_PARTS.map((part) => [
    part,
    squeeze(context[part]).slice(0, PAGE_CONTEXT_PARTS[part][1]),
  ]);
  return Object.fromEntries(parts.filter(([, text]) => text));
}
