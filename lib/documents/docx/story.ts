import { decodeXML, escapeUTF8 } from 'entities';
import type { HtmlElement } from '../html/tree';
import { childOf, type XmlElement } from '../xml';
import { escaped, PartXml } from './part-xml';
import { type Part, childOf as readChildOf } from './parts';
import { addressIn, type Field } from './read-docx';

/** One character of a text element, or the whole of another, such as a tab, an equation or a picture. */
export interface Letter {
  story: Story;
  leaf: XmlElement;
  /** Its place among the leaf's letters. */
  at: number;
  text: string;
  /** As the XML spells it. */
  raw: string;
}

/** What is added around a letter or an element. */
interface Additions {
  before: string;
  after: string;
  isDeleted?: boolean;
  /** Tracked insertions. */
  leading?: string;
  trailing?: string;
}

export interface Stamps {
  nextId(): number;
  author: string;
  date: string;
}

const CHARACTER = /&#?\w+;|./gsu;
const within = (element: XmlElement): XmlElement[] => [element, ...element.children.flatMap(within)];

/** An equation, a computed field or a plain-text control, which has no place for a mark or a tracked change. */
const isClosed = (element: XmlElement): boolean =>
  /^oMath/.test(element.name) ||
  (element.name === 'fldSimple' &&
    !Object.values(element.attributes).some((value = '') => addressIn(value))) ||
  (element.name === 'sdt' && Boolean(childOf(childOf(element, 'sdtPr'), 'text')));

/** The main text or the notes of a Word file, which takes marks and tracked changes between any two letters. */
export class Story extends PartXml {
  private readonly byRead = new Map<HtmlElement | undefined, XmlElement>();
  private readonly parents = new Map<XmlElement, XmlElement>();
  private readonly letters = new Map<XmlElement, Letter[]>();
  /** For a leaf in a computed field, that field's two ends. */
  private readonly fields = new Map<XmlElement, XmlElement[]>();
  private readonly additions = new Map<Letter | XmlElement, Additions>();
  /** Each element that holds an addition. */
  private readonly touched = new Set<XmlElement>();

  constructor(
    readonly part: Part,
    rootName: string,
    private readonly stamps: Stamps,
  ) {
    super(part.files.get(part.path) ?? new Uint8Array(), rootName);
    // One parser made both trees, so they have the same shape.
    const pair = (element: XmlElement, read?: HtmlElement): void => {
      this.byRead.set(read, element);
      const children = read?.children;
      for (const [at, child] of element.children.entries()) {
        this.parents.set(child, element);
        pair(child, children?.[at]);
      }
    };
    pair(this.root, readChildOf(part.root, rootName));
  }

  /** The letters of an element that the reader read as `text`. */
  lettersRead(read: HtmlElement, text: string, field?: Field): Letter[] {
    const [leaf, begin, end] = [read, field?.begin, field?.end].map((one) => one && this.byRead.get(one));
    if (!leaf) return [];
    const paragraphOf = (element: XmlElement): unknown =>
      this.ancestors(element).find(({ name }) => name === 'p');
    // A longer field, such as an index, holds paragraphs like any others.
    if (begin && end && paragraphOf(begin) === paragraphOf(end)) this.fields.set(leaf, [begin, end]);
    return this.lettersOf(leaf, text);
  }

  isInBox({ leaf }: Letter): boolean {
    return this.ancestors(leaf).some(({ name }) => name === 'txbxContent');
  }

  /** Letters with the same holder stand in the same link, control or tracked insertion. */
  holderOf({ leaf }: Letter): XmlElement | undefined {
    return this.ancestors(leaf)[1];
  }

  /** The letter, and the same in each copy kept for older programs. Null if it cannot be changed in all. */
  copiesOf(letter: Letter): Letter[] | null {
    const { leaf, at, text } = letter;
    const ancestors = this.ancestors(leaf);
    if (ancestors[0]?.name !== 'r' || this.fields.has(leaf) || [leaf, ...ancestors].some(isClosed))
      return null;
    const copies = [letter];
    const top = ancestors.findLastIndex(({ name }) => name === 'AlternateContent');
    const like = (branch: XmlElement): XmlElement[] =>
      within(branch).filter(({ name }) => name === leaf.name);
    const [own = [], ...others] = ancestors[top]?.children.map(like) ?? [];
    for (const leaves of others.filter(({ length }) => length > 0)) {
      const twin = leaves[own.indexOf(leaf)];
      if (twin?.text !== leaf.text) return null;
      copies.push(this.lettersOf(twin, text)[at] as Letter);
    }
    return copies;
  }

  comment(id: number, first: Letter, last: Letter): void {
    this.add(this.anchorOf(first, 0)).before += this.tag('commentRangeStart', { id });
    this.add(this.anchorOf(last, 1)).after += this.commentEnd(id);
  }

  /** For a file with no text of its own to stand on: a new first paragraph. */
  commentAtStart(id: number): void {
    const first = childOf(this.root, 'body')?.children[0];
    if (first)
      this.add(first).before += this.tag(
        'p',
        {},
        this.tag('commentRangeStart', { id }) + this.commentEnd(id),
      );
  }

  delete(letter: Letter): void {
    this.add(letter).isDeleted = true;
  }

  /** The new words take the formatting of the letter `like`. */
  insert(words: string, side: 'leading' | 'trailing', beside: Letter, like: Letter): void {
    const properties = this.renumbered(this.propertiesOf(this.parents.get(like.leaf) as XmlElement));
    const added = this.tracked('ins', this.tag('r', {}, properties + this.text(escaped(words))));
    const [additions, holder] = [this.add(beside), this.holderOf(beside)];
    // Word keeps no insertion inside another, so the other is closed and opened again.
    const apart =
      holder && /^(?:ins|moveTo)$/.test(holder.name)
        ? `</${holder.prefix}${holder.name}>${added}${this.renumbered(this.xml.slice(holder.start, holder.inside))}`
        : added;
    additions[side] = (additions[side] ?? '') + apart;
  }

  /** Null if nothing was added. */
  bytes(): Uint8Array | null {
    const { xml, root } = this;
    if (this.touched.size === 0) return null;
    return this.encoded(xml.slice(0, root.start) + this.written(root) + xml.slice(root.end));
  }

  private lettersOf(leaf: XmlElement, text: string): Letter[] {
    let letters = this.letters.get(leaf);
    if (letters) return letters;
    const inside = this.xml.slice(
      leaf.inside,
      Math.max(leaf.inside, this.xml.lastIndexOf('<', leaf.end - 1)),
    );
    // Text cannot be cut inside a CDATA section.
    const spelt = inside.includes('<') ? escapeUTF8(leaf.text) : inside;
    letters =
      leaf.name === 't'
        ? Array.from(spelt.matchAll(CHARACTER), ([raw], at) => ({
            story: this,
            leaf,
            at,
            text: decodeXML(raw),
            raw,
          }))
        : [{ story: this, leaf, at: 0, text, raw: '' }];
    this.letters.set(leaf, letters);
    return letters;
  }

  /** The nearest first. */
  private ancestors(element: XmlElement): XmlElement[] {
    const found: XmlElement[] = [];
    for (let at = this.parents.get(element); at; at = this.parents.get(at)) found.push(at);
    return found;
  }

  /** Around a closed element or a computed field, since LibreOffice spills a comment inside one into the text. */
  private anchorOf(letter: Letter, side: 0 | 1): Letter | XmlElement {
    const edge = this.fields.get(letter.leaf)?.[side];
    const place = (edge && this.lettersOf(edge, '')[0]) ?? letter;
    const line = [place.leaf, ...this.ancestors(place.leaf)];
    const inParagraph = line.slice(
      0,
      line.findLastIndex(({ name }) => name === 'p'),
    );
    // Word takes no comment inside a text box, and one in a single copy would be lost with that copy.
    const closed = inParagraph.findLast(
      (element) =>
        isClosed(element) ||
        element.name === 'AlternateContent' ||
        (element.name === 'r' && element !== line[1]),
    );
    return closed ?? (line[1]?.name === 'r' ? place : place.leaf);
  }

  private add(place: Letter | XmlElement): Additions {
    const element = 'leaf' in place ? place.leaf : place;
    for (const holder of [element, ...this.ancestors(element)]) this.touched.add(holder);
    const additions = this.additions.get(place) ?? { before: '', after: '' };
    this.additions.set(place, additions);
    return additions;
  }

  private commentEnd(id: number): string {
    return this.tag('commentRangeEnd', { id }) + this.tag('r', {}, this.tag('commentReference', { id }));
  }

  private tracked(name: 'ins' | 'del', runs: string): string {
    const { nextId, author, date } = this.stamps;
    return this.tag(name, { id: nextId(), author, date }, runs);
  }

  /** A copy of a tracked change needs an id of its own. */
  private renumbered(xml: string): string {
    return xml.replace(
      /(<(?:[^\s<>:]+:)?(?:ins|del|moveTo|moveFrom|rPrChange)\s[^<>]*?\bid\s*=\s*["'])-?\d+/g,
      (_, opening) => opening + this.stamps.nextId(),
    );
  }

  private propertiesOf(run: XmlElement): string {
    const properties = childOf(run, 'rPr');
    return properties ? this.xml.slice(properties.start, properties.end) : '';
  }

  private written(element: XmlElement): string {
    const { xml } = this;
    if (!this.touched.has(element)) return xml.slice(element.start, element.end);
    const { before = '', after = '' } = this.additions.get(element) ?? {};
    if (element.name === 'r') return before + this.writtenRun(element) + after;
    let [whole, from] = ['', element.start];
    for (const child of element.children) {
      whole += xml.slice(from, child.start) + this.written(child);
      from = child.end;
    }
    return before + whole + xml.slice(from, element.end) + after;
  }

  /** The run, cut into as many as its additions need. */
  private writtenRun(run: XmlElement): string {
    const { xml } = this;
    const contentStart = run.children[0]?.name === 'rPr' ? run.children[0].end : run.inside;
    const opening = xml.slice(run.start, contentStart);
    let [whole, content, text, isDeleted, isFirst] = ['', '', '', false, true];
    const endText = (): void => {
      if (text) content += this.text(text, isDeleted ? 'delText' : 't');
      text = '';
    };
    const endRun = (): void => {
      endText();
      if (!content) return;
      const piece = `${isFirst ? opening : this.renumbered(opening)}${content}</${run.prefix}r>`;
      whole += isDeleted ? this.tracked('del', piece) : piece;
      [content, isFirst] = ['', false];
    };
    const put = (additions: Additions | undefined, write: () => void): void => {
      const {
        before = '',
        after = '',
        leading = '',
        trailing = '',
        isDeleted: deletes = false,
      } = additions ?? {};
      if (before || leading || deletes !== isDeleted) endRun();
      whole += before + leading;
      isDeleted = deletes;
      write();
      if (trailing || after) endRun();
      whole += trailing + after;
    };
    for (const child of run.children.filter(({ start }) => start >= contentStart)) {
      const letters = this.letters.get(child) ?? [];
      if (child.name === 't' && this.touched.has(child))
        for (const letter of letters)
          put(this.additions.get(letter), () => {
            text += letter.raw;
          });
      else
        put(letters[0] && this.additions.get(letters[0]), () => {
          content += this.written(child);
        });
      endText();
    }
    endRun();
    return whole;
  }
}
