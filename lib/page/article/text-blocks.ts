import { isFootnote, raise } from '../footnotes';

const INLINE = new Set(
  'a abbr b bdi bdo big cite code data dfn em font i ins kbd mark nobr q rb ruby samp slot small span strong sub sup time tt u var wbr'.split(
    ' ',
  ),
);
const NO_PROSE = new Set(
  'audio button canvas caveat-card del embed head iframe img input math noscript object picture rp rt s script select source strike style svg template textarea video'.split(
    ' ',
  ),
);

export const isInline = ({ localName }: Element): boolean => INLINE.has(localName);

/** Leaves out what a reader does not see as the page's text, what is struck out, and what the reader has typed. */
export function isRead(element: Element): boolean {
  const { localName } = element;
  if (NO_PROSE.has(localName) || (element as HTMLElement).isContentEditable) return false;
  if (localName === 'sup' && (isFootnote(element) || /^\s*\[/.test(element.textContent))) return false;
  // A copy has no styles, and holds only what was seen.
  if (!element.ownerDocument.defaultView) return true;
  return (
    element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).display === 'contents'
  );
}

/** As they are drawn, through open shadow roots. */
export function childrenOf(element: Element): Iterable<Node> {
  const slotted =
    element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes({ flatten: true }) : [];
  return slotted.length > 0 ? slotted : (element.shadowRoot ?? element).childNodes;
}

export function textOf({ data, parentElement }: Text): string {
  return parentElement?.localName === 'sup' && /^[-−]?\d+$/.test(data) ? raise(data) : data;
}

/** A paragraph or the like. A line break in it is a null piece. */
export interface Block {
  owner: Element;
  pieces: (Text | null)[];
}

/** With its white space as the page has it. */
export function rawText({ pieces }: Block): string {
  return pieces.map((piece) => (piece ? textOf(piece) : ' ')).join('');
}

export function blocksOf(root: Element): Block[] {
  const blocks: Block[] = [];
  let pieces: Block['pieces'] = [];
  let afterBreak = false;
  function close(owner: Element): void {
    if (pieces.some((piece) => piece?.data.trim())) blocks.push({ owner, pieces });
    pieces = [];
  }
  function visit(node: Node, owner: Element): void {
    if (node.nodeType === Node.TEXT_NODE) {
      pieces.push(node as Text);
      afterBreak &&= !(node as Text).data.trim();
    }
    const element = node as Element;
    if (node.nodeType !== Node.ELEMENT_NODE || !isRead(element)) return;
    if (element.localName === 'br') {
      if (afterBreak) close(owner);
      else pieces.push(null);
      afterBreak = true;
    } else if (isInline(element)) {
      for (const child of childrenOf(element)) visit(child, owner);
    } else {
      close(owner);
      for (const child of childrenOf(element)) visit(child, element);
      close(element);
    }
  }
  visit(root, root);
  return blocks;
}
