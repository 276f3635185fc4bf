import { formulaText } from '@/lib/text/mathml';
import type { Shift } from '@/lib/text/superscripts';
import { shifted } from '@/lib/text/superscripts';
import { isHidden, isStruck, px, shiftOf, showsText, styleOf } from './appearance';
import { childrenOf, hasOwnText, isElement, isText, pathOf } from './flat-tree';
import { isNoteLink, isRaisedNote, isSourceLabel } from './footnotes';
import { formulaOf } from './formulas';

/** A text node's characters, or what stands for a whole element: a formula, a power or a space. */
export interface Piece {
  node: Node;
  text: string;
}

/** A paragraph or the like, with its white space as the page has it. */
export interface Block {
  owner: Element;
  pieces: Piece[];
  /** Footnotes' marks, each with the place of the piece that it follows. */
  marks: { after: number; element: Element }[];
}

export interface ReadOptions {
  /** Further elements to leave out, with all that they hold. */
  skip?(element: Element): boolean;
  keepStruck?: boolean;
}

const IN_LINE = /^(?:inline|contents|ruby|math|-webkit-inline)/;
const LONGEST_INLINE_BOX = 200;

export const textOf = (pieces: Piece[]): string => pieces.map(({ text }) => text).join('');

/** The node that a boundary stands before. There is none within text, or at an element's end. */
function nodeAfter(container: Node, offset: number): Node | undefined {
  if (isText(container)) return undefined;
  return offset === 0 && isElement(container) ? container : container.childNodes[offset];
}

/** Tells a walk through the drawn tree where a range begins and ends. */
class Bounds {
  begun = false;
  ended = false;
  private readonly first: Node | undefined;
  private readonly afterLast: Node | undefined;
  private readonly startPath: Set<Node>;
  private readonly endPath: Set<Node>;

  constructor(private readonly range: Range) {
    this.first = nodeAfter(range.startContainer, range.startOffset);
    this.afterLast = nodeAfter(range.endContainer, range.endOffset);
    this.startPath = new Set(pathOf(this.first ?? range.startContainer));
    this.endPath = new Set(pathOf(this.afterLast ?? range.endContainer));
  }

  /** Whether the node may hold some of the range. */
  enter(node: Node): boolean {
    const { startContainer } = this.range;
    if (node === this.afterLast) this.ended = true;
    if (node === this.first || (node === startContainer && isText(node))) this.begun = true;
    if (this.ended) return false;
    // A path does not show the slots of a closed root.
    return this.begun || this.startPath.has(node) || node.getRootNode() !== startContainer.getRootNode();
  }

  leave(node: Node): void {
    this.begun ||= this.startPath.has(node);
    this.ended ||= this.endPath.has(node);
  }

  cut(node: Text): string {
    const { startContainer, startOffset, endContainer, endOffset } = this.range;
    if (!this.begun) return '';
    return node.data.slice(
      node === startContainer ? startOffset : 0,
      node === endContainer ? endOffset : undefined,
    );
  }
}

class Reader {
  readonly blocks: Block[] = [];
  private block: Block | null = null;
  /** What came last: a line break, a footnote mark, or a margin that may part two words. */
  private after: 'break' | 'note' | 'margin' | null = null;
  /** Inside a box or a power that stands in a line, nothing starts a paragraph. */
  private inLine = false;

  constructor(
    private owner: Element,
    private readonly options: ReadOptions,
    private readonly bounds?: Bounds,
  ) {}

  visit(node: Node, showsOwnText: () => boolean = () => true): void {
    if (this.bounds && !this.bounds.enter(node)) return;
    if (isText(node)) {
      const text = this.bounds ? this.bounds.cut(node) : node.data;
      if (!text.trim() || showsOwnText()) this.add(node, text);
    } else if (isElement(node)) {
      this.visitElement(node);
    }
    this.bounds?.leave(node);
  }

  private get lastText(): string {
    return this.block?.pieces.at(-1)?.text ?? '';
  }

  private isLabel(element: Element): boolean {
    if (element.localName !== 'a') return false;
    const before = this.block?.pieces.findLast(({ text }) => text.trim())?.text ?? '';
    return isSourceLabel(element, this.owner, before);
  }

  private add(node: Node, text: string): void {
    const isSpace = !text.trim();
    if (!text || (isSpace && !this.block)) return;
    if (!this.block) {
      this.block = { owner: this.owner, pieces: [], marks: [] };
      this.blocks.push(this.block);
    }
    if (this.after === 'margin' && /^[\p{L}\p{N}]/u.test(text) && /[\p{L}\p{N}.,;:!?]$/u.test(this.lastText))
      this.block.pieces.push({ node, text: ' ' });
    this.block.pieces.push({ node, text });
    if (!isSpace || this.after !== 'break') this.after = null;
  }

  private mark(element: Element): void {
    this.block?.marks.push({ after: this.block.pieces.length - 1, element });
    this.after = 'note';
  }

  private visitElement(element: Element): void {
    const style = styleOf(element);
    if (element.localName === 'br') {
      if (style.display === 'none') return;
      if (this.after === 'break' && !this.inLine) this.block = null;
      this.add(element, ' ');
      this.after = 'break';
      return;
    }
    if (isHidden(element, style)) return;
    const isInLine = IN_LINE.test(style.display);
    if (this.options.skip?.(element) || (!this.options.keepStruck && isStruck(element, style))) {
      if (!isInLine) this.add(element, ' ');
      return;
    }
    const formula = formulaOf(element);
    if (formula) {
      const text = formulaText(formula).trim();
      if (style.visibility === 'visible') this.add(element, isInLine ? text : ` ${text} `);
    } else if (isNoteLink(element) || this.isLabel(element)) {
      this.mark(element);
    } else if (isInLine) {
      const shift = shiftOf(element, style);
      if (shift) this.visitShifted(element, style, shift);
      else this.visitInline(element, style);
    } else {
      this.visitBlock(element, style);
    }
  }

  private visitChildren(element: Element, style: CSSStyleDeclaration, inLine = false): void {
    const outer = this.inLine;
    this.inLine ||= inLine;
    let shows: boolean | undefined;
    const showsOwnText = (): boolean => (shows ??= showsText(element, style));
    for (const child of childrenOf(element)) this.visit(child, showsOwnText);
    this.inLine = outer;
  }

  private visitInline(element: Element, style: CSSStyleDeclaration): void {
    const isBox = style.display.includes('inline-') || element.localName === 'svg';
    const standsInLine =
      isBox &&
      (this.block !== null || hasOwnText(element.parentElement)) &&
      element.textContent.trim().length < LONGEST_INLINE_BOX;
    const notice = (margin: string): void => {
      if (margin !== '0px' && px(margin) >= 0.2 * px(style.fontSize)) this.after ??= 'margin';
    };
    notice(style.marginLeft);
    this.visitChildren(element, style, standsInLine);
    notice(style.marginRight);
  }

  private visitShifted(element: Element, style: CSSStyleDeclaration, shift: Shift): void {
    const before = this.lastText || (element.previousSibling?.textContent ?? '');
    // What is raised straight after a mark is a comma, another mark or a page number.
    if (shift === 'raised' && (this.after === 'note' || isRaisedNote(element, before))) {
      this.mark(element);
      return;
    }
    const inner = new Reader(element, this.options, this.bounds);
    inner.visitChildren(element, style, true);
    const whole = textOf(inner.blocks.flatMap(({ pieces }) => pieces));
    const text = whole.trim();
    // Words and endings, as in 19th, are no powers.
    const isWords = /^\p{L}{2,}\.?$|\p{L}{2} \p{L}|\p{L}{4}/u.test(text);
    const lead = /^\s/.test(element.textContent) ? ' ' : '';
    this.add(element, lead + (isWords ? whole : whole.replace(text, () => shifted(text, shift))));
    if (!text && inner.after === 'note') this.mark(element);
  }

  private visitBlock(element: Element, style: CSSStyleDeclaration): void {
    const floats = style.float !== 'none';
    const parent = element.parentElement;
    // A drop capital.
    if (floats && /^\p{P}?\p{L}\p{P}?$/u.test(element.textContent.trim())) {
      this.visitChildren(element, style, true);
      return;
    }
    const isAside = floats || /absolute|fixed/.test(style.position);
    const isPartOfLine =
      this.inLine ||
      (!isAside &&
        parent !== null &&
        (parent.localName === 'p' || (/flex|grid/.test(styleOf(parent).display) && hasOwnText(parent))) &&
        element.textContent.trim().length < LONGEST_INLINE_BOX);
    if (isPartOfLine) {
      this.after ??= 'margin';
      this.visitChildren(element, style, true);
      this.after ??= 'margin';
      return;
    }
    const { block, owner } = this;
    this.block = null;
    this.owner = element;
    this.visitChildren(element, style);
    this.owner = owner;
    // A sentence runs on past a note in the margin.
    this.block = isAside ? block : null;
  }
}

/** The visible text of an element or a range, paragraph by paragraph. */
export function blocksOf(source: Range | Element, options: ReadOptions = {}): Block[] {
  const range = 'commonAncestorContainer' in source ? source : null;
  if (range?.collapsed) return [];
  // A range may begin inside a formula, a power or struck-out words, so the walk starts outside them.
  const around = range ? pathOf(range.commonAncestorContainer).filter(isElement) : [source as Element];
  const outside = around.slice(around.findLastIndex((element) => formulaOf(element)) + 1);
  const root = outside.find((element) => !IN_LINE.test(styleOf(element).display)) ?? around.at(-1);
  if (!root) return [];
  const reader = new Reader(root, options, range ? new Bounds(range) : undefined);
  reader.visit(root);
  return reader.blocks;
}
