import { tidyText } from '@/lib/check/claim';
import { styleOf } from './appearance';
import { isText } from './flat-tree';
import { type Setting, stampsIn } from './stamps';
import { blocksOf, type Piece, textOf } from './text-blocks';

const CHARACTERS_AROUND = 1_500;
const MOST_NODES_AROUND = 600;

/** With whole text nodes on each side, since a highlight may cross only one stamp of a series. */
function widened(range: Range): Range {
  function edge(from: Node, step: 'previousNode' | 'nextNode'): Node {
    const walker = document.createTreeWalker(from.getRootNode(), NodeFilter.SHOW_TEXT);
    walker.currentNode = from;
    for (let [nodes, length] = [0, 0]; nodes < MOST_NODES_AROUND && length < CHARACTERS_AROUND; nodes++)
      length += walker[step]()?.nodeValue?.trim().length ?? Infinity;
    return walker.currentNode;
  }
  const { startContainer, startOffset, endContainer, endOffset } = range;
  const first = edge(startContainer.childNodes[startOffset] ?? startContainer, 'previousNode');
  const last = edge(endContainer.childNodes[endOffset] ?? endContainer, 'nextNode');
  const wide = range.cloneRange();
  if (isText(first) && wide.comparePoint(first, 0) < 0) wide.setStart(first, 0);
  if (isText(last) && wide.comparePoint(last, last.length) > 0) wide.setEnd(last, last.length);
  return wide;
}

/** As long as the piece's text, with `\n` only where the page breaks the line. */
function withBreaks({ node, text }: Piece): string {
  if (node.nodeName === 'BR') return '\n';
  const keepsBreaks =
    text.includes('\n') &&
    node.parentElement &&
    /^(?:pre|break)/.test(styleOf(node.parentElement).whiteSpace);
  return text.replace(keepsBreaks ? /[^\S\n]/g : /\s/g, ' ');
}

function settingOf({ parentElement: holder }: Node, written: string): Setting {
  const cell = holder?.closest('td, th, [role="cell"], [role="gridcell"]');
  const isData =
    cell?.previousElementSibling ||
    cell
      ?.closest('table, [role="table"], [role="grid"]')
      ?.querySelector('tr, [role="row"]')
      ?.querySelector('th, [role="columnheader"]');
  const own = holder?.textContent.replace(/^[\s[(]+/, '').trim() ?? '';
  return {
    element: own && written.includes(own) ? `${holder?.localName} ${holder?.classList[0]}` : undefined,
    cell: cell ? (isData ? 'data' : 'first') : undefined,
  };
}

/** The text nodes in and around a range, each with spaces in place of any time stamp. */
function blankedNodes(range: Range): Map<Node, string> {
  const nodes: Node[] = [];
  const spans = new Map<Node, [start: number, end: number]>();
  let text = '';
  for (const { pieces } of blocksOf(widened(range))) {
    for (const piece of pieces.filter(
      ({ node, text }) => text.trim() || text === node.nodeValue || !isText(node),
    )) {
      if (piece.text === piece.node.nodeValue)
        spans.set(piece.node, [text.length, text.length + piece.text.length]);
      text += `${withBreaks(piece)} `;
      while (nodes.length < text.length) nodes.push(piece.node);
    }
    text += '\n';
  }
  const characters = text.split('');
  const stamps = stampsIn(text, (start, end) => settingOf(nodes[start] as Node, text.slice(start, end)));
  for (const [start, end] of stamps) characters.fill(' ', start, end);
  return new Map([...spans].map(([node, span]) => [node, characters.slice(...span).join('')]));
}

/** The words of a highlight that a reader sees, as `visibleText` gives them, without a transcript's time stamps. */
export function unstampedText(range: Range): string {
  const blocks = blocksOf(range);
  const hasTime = blocks.some(({ pieces }) => /\d:\d/.test(textOf(pieces)));
  const blanked = hasTime ? blankedNodes(range) : undefined;
  function textIn({ node, text }: Piece): string {
    const from = node === range.startContainer ? range.startOffset : 0;
    return (text.trim() && blanked?.get(node)?.slice(from, from + text.length)) || text;
  }
  return tidyText(blocks.map(({ pieces }) => pieces.map(textIn).join('')).join(' '));
}
