import { formulaText } from '@/lib/text/mathml';
import { shifted } from '@/lib/text/superscripts';
import { type Block, isMark, isUnread, joined, type Link, type Linked, markAt, type Place } from '../block';
import { squeezed } from '../paragraphs';
import { placeIn } from '../place';
import { furnitureOf, isMarginComment } from './furniture';
import { isDataTable, tableRows } from './table';
import type { HtmlElement } from './tree';
import { isHidden, isNoProse, unreadPart } from './unseen';

/** A block as the markup has it. A mark's `url` may be an id such as `#note`, or numbers such as `[1, 2]`. */
export interface MarkupBlock extends Block, Omit<Scope, 'href' | 'id'> {
  /** What a link inside the document can call it. */
  ids: string[];
}

interface Scope {
  kind: Block['kind'];
  /** A heading's. */
  level?: number;
  /** Its number in a list. */
  number?: number;
  /** It is no part of the document's own text, though it may be a note to it. */
  outside?: 'furniture' | 'comment';
  href?: string;
  /** That of the nearest block which has one. */
  id?: string;
}

const BLOCK =
  /^(?:address|article|aside|blockquote|caption|center|d[dlt]|details|dialog|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|hgroup|legend|li|main|menu|nav|[ou]l|p|pre|section|summary|table|t[dhr])$/;
const NUMBERS = /^[-−+]?[\d\s,–-]+$/;
const NOTE_LABEL = /^(?:[\d\s,–-]+|[ivx]{1,4}|[a-z*†‡])$/;
const LONGEST_FACT = 120;
const MARK_TEXT = /^(?:\[[\w ,.^–-]{0,20}\]|[*†‡§¶^←-⇿\p{So}\p{Mn}]*)$/u;

const hrefOf = ({ localName, attributes }: HtmlElement): string | undefined =>
  (localName === 'a' && attributes.href?.trim()) || undefined;

function formulaIn({ children: [first] }: HtmlElement): HtmlElement | undefined {
  const inner = first?.localName === 'span' && isHidden(first) ? first.children[0] : undefined;
  return inner?.localName === 'math' ? inner : undefined;
}

/** Walks a document, and writes what a reader sees of it. */
class Walker {
  blocks: MarkupBlock[] = [];
  private scope: Scope = { kind: 'paragraph' };
  private text = '';
  private links: Link[] = [];
  private ids: string[] = [];
  private place: Place | undefined;
  private places: NonNullable<Block['places']> = [];
  /** Pictures and the like within the open block, which follow it. */
  private unread: MarkupBlock[] = [];
  private inCell = false;
  private afterBreak = false;
  private lastNumber: number | undefined;
  private term: MarkupBlock | undefined;

  constructor(private readonly furniture: Set<HtmlElement>) {}

  visit(node: HtmlElement | string): void {
    if (typeof node === 'string') this.write(node);
    else this.visitElement(node);
  }

  close(): void {
    const { href: _, id, ...scope } = this.scope;
    const text = this.text.trimEnd();
    if (text || this.links.length > 0) {
      this.blocks.push({
        ...scope,
        text,
        links: this.links,
        ids: id ? [id, ...this.ids] : this.ids,
        ...(this.places.length > 0 && { places: this.places }),
      });
      this.ids = [];
    }
    for (const block of this.unread) this.blocks.push(block);
    [this.text, this.links, this.unread, this.places] = ['', [], [], []];
  }

  private write(words: string): void {
    const [text, last, { href }] = [squeezed(words), this.links.at(-1), this.scope];
    // The space before a mark goes with it: "in 1932 [1]."
    if (last && isMark(last) && /^[.,;:!?)]/.test(text)) this.cutAfter(last, /^ $/);
    const at = this.text.length;
    const added = at === 0 || this.text.endsWith(' ') ? text.trimStart() : text;
    this.text += added;
    if (!added.trim()) return;
    this.afterBreak = false;
    const latest = this.places.at(-1);
    if (this.place && (latest?.page !== this.place.page || latest?.seconds !== this.place.seconds))
      this.places.push({ ...this.place, at });
    if (!href) return;
    const end = at + added.trimEnd().length;
    if (last?.url === href && !isMark(last) && last.end >= at - 1) last.end = end;
    else this.links.push({ url: href, start: end - added.trim().length, end });
  }

  private cutAfter({ end }: Link, filler: RegExp): void {
    if (this.text.length - end <= 3 && filler.test(this.text.slice(end))) this.text = this.text.slice(0, end);
  }

  private mark(urls: string[]): void {
    const last = this.links.at(-1);
    if (last && isMark(last)) this.cutAfter(last, /^[,; –-]+$/);
    for (const url of urls) this.links.push(markAt(this.text.length - Number(this.text.endsWith(' ')), url));
  }

  private visitElement(element: HtmlElement): void {
    const { localName: name, attributes, childNodes } = element;
    // A formula's MathML is hidden beside its picture.
    const math = name === 'math' ? element : name === 'span' && formulaIn(element);
    if (math) {
      this.write(formulaText(math));
      return;
    }
    if (isHidden(element) || (this.furniture.has(element) && !BLOCK.test(name))) return;
    this.place = placeIn(attributes) ?? this.place;
    const unread = unreadPart(element);
    if (unread) this.unread.push({ ...unread, links: [], ids: [], outside: this.scope.outside });
    if (unread || isNoProse(element)) return;

    const id = attributes.id ?? (name === 'a' ? attributes.name : undefined);
    if (id && !BLOCK.test(name)) this.ids.push(id);
    if (BLOCK.test(name)) this.visitBlock(element);
    else if (name === 'br') {
      if (this.afterBreak || this.inCell) this.close();
      this.write(' ');
      this.afterBreak = true;
    } else if (/mso-list:\s*ignore/i.test(attributes.style ?? '')) {
      // Word writes a list's number as text.
      Object.assign(this.scope, {
        kind: 'item',
        number: Number.parseInt(element.textContent, 10) || undefined,
      });
    } else if (!this.writeMark(element)) {
      const { href } = this.scope;
      this.scope.href = hrefOf(element) ?? href;
      for (const child of childNodes) this.visit(child);
      this.scope.href = href;
    }
  }

  private visitBlock(element: HtmlElement): void {
    const { localName: name, attributes, childNodes } = element;
    this.close();
    const [outer, { lastNumber }] = [this.scope, this];
    const outside = isMarginComment(element)
      ? 'comment'
      : this.furniture.has(element)
        ? 'furniture'
        : undefined;
    this.scope = {
      ...outer,
      id: attributes.id ?? outer.id,
      outside: outer.outside === 'comment' ? 'comment' : (outside ?? outer.outside),
    };
    if (/^h\d$/.test(name)) Object.assign(this.scope, { kind: 'heading', level: Number(name[1]) });
    if (name === 'li') {
      this.lastNumber = Number(attributes.value) || (lastNumber === undefined ? undefined : lastNumber + 1);
      Object.assign(this.scope, { kind: 'item', number: this.lastNumber });
    }
    const isList = name === 'ol' || name === 'ul';
    if (isList) this.lastNumber = name === 'ol' ? (Number(attributes.start) || 1) - 1 : undefined;

    // A box of facts gives each value after its name.
    const term = name === 'dd' && element.textContent.length <= LONGEST_FACT && this.blocks.at(-1);
    if (term && term === this.term && term.links.length === 0)
      this.write(`${this.blocks.pop()?.text.replace(/:$/, '')}: `);

    if (name === 'table' && isDataTable(element)) {
      const { href: _, id, ...scope } = this.scope;
      const { rows, unused } = tableRows(element, (cell) => this.readCell(cell));
      for (const row of rows)
        this.blocks.push({
          ...scope,
          ...row,
          ...(this.place && { places: [{ ...this.place, at: 0 }] }),
          kind: 'row',
          ids: id ? [id] : [],
        });
      for (const label of unused)
        this.blocks.push({ ...scope, ...label, ids: [], outside: scope.outside ?? 'furniture' });
    } else for (const child of childNodes) this.visit(child);
    this.close();
    if (name === 'dt') this.term = this.blocks.at(-1);
    this.scope = outer;
    if (isList) this.lastNumber = lastNumber;
  }

  /** A cell's blocks as one text. Its pictures follow the table. */
  private readCell(cell: HtmlElement): Linked {
    if (isHidden(cell)) return joined([]);
    const { blocks, inCell, unread } = this;
    [this.blocks, this.inCell, this.unread] = [[], true, []];
    for (const child of cell.childNodes)
      if (typeof child === 'string' || !/^t(?:r|body|foot)$/.test(child.localName)) this.visit(child);
    this.close();
    const inner = this.blocks.filter(({ outside }) => outside === this.scope.outside);
    [this.blocks, this.inCell, this.unread] = [blocks, inCell, unread];
    for (const block of inner.filter(isUnread)) unread.push(block);
    const separator = cell.localName === 'td' ? '; ' : ' ';
    return joined(
      inner
        .filter((block) => !isUnread(block))
        .flatMap((block, at, all) => (block.text && all[at - 1]?.text ? [separator, block] : block)),
    );
  }

  /** A footnote's mark becomes a link with no words, and a power is raised, so that neither joins the number before it. */
  private writeMark(element: HtmlElement): boolean {
    const isRaised =
      element.localName === 'sup' || /vertical-align:\s*super/i.test(element.attributes.style ?? '');
    if (!isRaised && !hrefOf(element)) return false;
    const [text, before] = [squeezed(element.textContent).trim(), this.text.slice(-1)];
    const inner = [element, ...element.all(() => true)];
    const urls = inner.flatMap((one) => hrefOf(one) ?? []);
    if (!isRaised) {
      // A link around a picture or a space cites nothing.
      const isEmpty = !text && element.childNodes.length > 0;
      const isNote =
        !isEmpty && (MARK_TEXT.test(text) || (/^\d{1,3}$/.test(text) && /[\p{L}.!?”"]/u.test(before)));
      if (isNote) this.mark(urls);
      return isNote;
    }
    if (urls.length === 0 && this.scope.href) urls.push(this.scope.href);
    const isLabel = /[.,:!?”»"]/.test(before) ? NOTE_LABEL.test(text) : /^\d+(?: ?[,–] ?\d+)+$/.test(text);
    if (urls.length > 0 || text.startsWith('[') || isLabel) {
      this.mark(urls.length > 0 ? urls : [text.startsWith('[') ? text : `[${text}]`]);
      return true;
    }
    const isPower = NUMBERS.test(text) || (/\d/.test(before) && !/^\p{Ll}{1,3}$/u.test(text));
    if (isPower) {
      const space = /\s$/.test(element.textContent) ? ' ' : '';
      this.text = this.text.trimEnd() + shifted(text, 'raised') + space;
    }
    return isPower;
  }
}

function walk(root: HtmlElement, furniture: Set<HtmlElement>): MarkupBlock[] {
  const walker = new Walker(furniture);
  walker.visit(root);
  walker.close();
  return walker.blocks;
}

/** Every format becomes markup, and is read here. Style sheets are not read. */
export function markupBlocks(root: HtmlElement): MarkupBlock[] {
  const blocks = walk(root, furnitureOf(root));
  // A site may give its whole text a name that others give to a side box.
  return blocks.some((block) => !block.outside) ? blocks : walk(root, new Set());
}
