import { declaredEncoding, decodeText } from '../decode';
import { writtenFileNames } from '../file-names';
import { writtenAddresses } from '../html/notes';
import { tableOf } from '../html/table';
import { element, type HtmlElement, type HtmlNode, parseHtml } from '../html/tree';
import { mathOf } from './equation';
import { allNamed, attributeOf, childOf, nameOf, Part } from './parts';
import { Styles } from './styles';

/** Of the comments and changes that Caveat adds. */
export const AUTHOR = 'Caveat';
/** The style of a paragraph that Caveat wrote in the place of a part that it had not read. */
export const LEFT_OUT = 'LeftOut';

/** A field has its instruction, and then its result. */
export interface Field {
  instruction: string;
  isShown: boolean;
  begin: HtmlElement;
  end?: HtmlElement;
}

/**
 * Is given what an element of a part reads as, and returns what is to stand for it in the markup. `field` is the one
 * that computes the element, as a date or a cross-reference is computed.
 */
export type Trace = (node: HtmlNode, xml: HtmlElement, part: Part, field?: Field) => HtmlNode;

/** Deleted text, and settings that hold none. */
const UNSEEN = /^(?:del|moveFrom|rt|\w+Pr|tblGrid)$/;
const SPACES: Record<string, string> = { tab: ' ', ptab: ' ', noBreakHyphen: '-' };
/** The signs that stand beside figures, by their codes in the Symbol font. */
const SYMBOLS: Record<string, string> = {
  '2D': '−',
  '6D': 'µ',
  A3: '≤',
  B0: '°',
  B1: '±',
  B3: '≥',
  B4: '×',
  BB: '≈',
};

const isOn = (value?: string): boolean => value !== undefined && !/^(?:0|false|off)$/.test(value);
export const addressIn = (instruction: string): string | undefined =>
  /^\s*HYPERLINK\s+(?:"([^"]*)"|([^\s\\]+))/i.exec(instruction)?.slice(1).find(Boolean);

/** Turns one part's text into markup. An element that it does not know gives the text inside it. */
class Converter {
  /** The fields that are open. */
  private readonly fields: Field[] = [];
  private readonly counts = new Map<string, number>();
  private paragraph: HtmlElement | undefined;
  /** Text boxes, which follow their paragraph. */
  private boxes: HtmlNode[] = [];

  constructor(
    private readonly part: Part,
    private readonly styles: Styles,
    /** The addresses and files that each comment names. Nothing else of a comment is kept. */
    private readonly comments = new Map<string | undefined, string[]>(),
    private readonly trace?: Trace,
  ) {}

  inside(parent: HtmlElement | undefined): HtmlNode[] {
    return parent?.children.flatMap((child) => this.convert(child)) ?? [];
  }

  private convert(xml: HtmlElement): HtmlNode[] {
    const [name, id] = [nameOf(xml), attributeOf(xml, 'id')];
    const linked = (href?: string): HtmlNode[] =>
      href ? [element('a', this.inside(xml), { href })] : this.inside(xml);
    const traced = (node: HtmlNode): HtmlNode[] => [
      this.trace?.(
        node,
        xml,
        this.part,
        this.fields.findLast(({ instruction }) => !addressIn(instruction)),
      ) ?? node,
    ];
    switch (name) {
      case 'p':
        return this.paragraphOf(xml);
      case 'r':
        return this.runOf(xml);
      case 't':
        return this.fields.every(({ isShown }) => isShown) ? traced(xml.textContent) : [];
      case 'br':
      case 'cr':
        return traced(element('br'));
      case 'sym':
        return traced(SYMBOLS[attributeOf(xml, 'char')?.slice(-2).toUpperCase() ?? ''] ?? '\ufffd');
      case 'hyperlink':
        return linked(this.part.target(id));
      case 'fldSimple':
        return linked(addressIn(attributeOf(xml, 'instr') ?? ''));
      case 'footnoteReference':
      case 'endnoteReference':
        return [element('a', [], { href: `#${name.replace('Reference', '')}-${id}` })];
      case 'footnote':
      case 'endnote':
        return [element('div', this.inside(xml), { id: `${name}-${id}` })];
      case 'commentReference':
        return this.comments.get(id)?.map((href) => element('a', [], { href })) ?? [];
      case 'oMath':
        return traced(element('math', [mathOf(xml)]));
      case 'tbl':
        return [this.gridOf(xml)];
      case 'AlternateContent':
        return this.inside(xml.children[0]);
      case 'drawing':
      case 'pict':
      case 'object':
        return this.drawingOf(xml).flatMap(traced);
      case 'altChunk':
        return [this.chunkOf(id)];
      default:
        return SPACES[name] ? traced(SPACES[name]) : UNSEEN.test(name) ? [] : this.inside(xml);
    }
  }

  private paragraphOf(xml: HtmlElement): HtmlNode[] {
    const { paragraph, boxes } = this;
    [this.paragraph, this.boxes] = [xml, []];
    const [children, own] = [this.inside(xml), this.boxes];
    [this.paragraph, this.boxes] = [paragraph, boxes];

    const properties = childOf(xml, 'pPr');
    const names = [
      childOf(properties, 'pStyle'),
      ...this.styles.chain(properties).map((style) => childOf(style, 'name')),
    ];
    if (names.some((name) => /^(?:title|heading ?\d)$/i.test(attributeOf(name) ?? '')))
      return [element('h1', children), ...own];
    if (attributeOf(names[0]) === LEFT_OUT) return [element('footer', [element('p', children)]), ...own];
    const numbering = this.styles.ofParagraph(xml, 'numPr');
    const list = attributeOf(childOf(numbering, 'numId')) ?? '0';
    if (list === '0') return [element('p', children), ...own];
    const key = `${list} ${attributeOf(childOf(numbering, 'ilvl')) ?? 0}`;
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    return [element('li', children, { value: String(this.counts.get(key)) }), ...own];
  }

  private runOf(xml: HtmlElement): HtmlNode[] {
    const children = xml.children.flatMap((child) => (this.followField(child) ? [] : this.convert(child)));
    const property = this.styles.ofRun(xml, this.paragraph);
    if (children.length === 0 || ['vanish', 'strike', 'dstrike'].some((name) => isOn(property(name))))
      return [];
    const href = this.fields.map(({ instruction }) => addressIn(instruction)).findLast(Boolean);
    const linked = href ? [element('a', children, { href })] : children;
    return property('vertAlign') === 'superscript' ? [element('sup', linked)] : linked;
  }

  /** Whether it is a part of a field's machinery. */
  private followField(xml: HtmlElement): boolean {
    const [name, field, type] = [nameOf(xml), this.fields.at(-1), attributeOf(xml, 'fldCharType')];
    if (type === 'begin') this.fields.push({ instruction: '', isShown: false, begin: xml });
    else if (type === 'end') Object.assign(this.fields.pop() ?? {}, { end: xml });
    else if (field && type === 'separate') field.isShown = true;
    else if (field && name === 'instrText') field.instruction += xml.textContent;
    return name === 'fldChar' || name === 'instrText';
  }

  private gridOf(xml: HtmlElement): HtmlElement {
    // A row or a cell may stand inside a content control.
    const within = (parent: HtmlElement, name: string): HtmlElement[] =>
      parent.children.flatMap((child) => (nameOf(child) === name ? child : within(child, name)));
    const above: HtmlNode[][] = [];
    const rows = within(xml, 'tr').map((row) => {
      let column = 0;
      return within(row, 'tc').map((cell) => {
        const properties = childOf(cell, 'tcPr');
        const [colspan = '1', merge] = [
          attributeOf(childOf(properties, 'gridSpan')),
          childOf(properties, 'vMerge'),
        ];
        const children =
          merge && attributeOf(merge) !== 'restart' ? (above[column] ?? []) : this.inside(cell);
        above[column] = children;
        column += Number(colspan);
        return element('td', children, { colspan });
      });
    });
    return tableOf(rows);
  }

  private drawingOf(xml: HtmlElement): HtmlNode[] {
    const boxes = allNamed(xml, 'txbxContent');
    for (const box of boxes) this.boxes.push(...this.inside(box));
    const has = (names: RegExp): boolean => xml.all((inner) => names.test(nameOf(inner))).length > 0;
    const isObject = nameOf(xml) === 'object' || has(/^(?:chart|relIds)$/);
    const alt = attributeOf(allNamed(xml, 'docPr')[0], 'descr') ?? '';
    // A shape that holds neither, such as a rule, says nothing.
    return isObject || has(/^(?:blip|imagedata)$/) ? [element(isObject ? 'object' : 'img', [], { alt })] : [];
  }

  /** Text that another program put in, which Word converts as it opens the file. */
  private chunkOf(id: string | undefined): HtmlElement {
    const [bytes, name = ''] = [this.part.file(id), this.part.target(id)];
    if (bytes && /\.x?html?$/i.test(name)) return parseHtml(decodeText(bytes, declaredEncoding(bytes)));
    if (!bytes || !/\.txt$/i.test(name)) return element('object', [], { alt: name.split('/').at(-1) ?? '' });
    return element(
      'div',
      decodeText(bytes)
        .split('\n')
        .map((line) => element('p', [line])),
    );
  }
}

/** Caveat's own comments name what it read, which is not what the writer cites. */
function commentAddresses(part: Part, styles: Styles): Map<string | undefined, string[]> {
  return new Map(
    allNamed(part.root, 'comment')
      .filter((comment) => attributeOf(comment, 'author') !== AUTHOR)
      .map((comment) => {
        const paragraphs = element('div', new Converter(part, styles).inside(comment));
        const text = paragraphs.children.map(({ textContent }) => textContent).join('\n');
        const written = [...writtenAddresses(text), ...writtenFileNames(text)];
        const linked = paragraphs
          .all(({ localName }) => localName === 'a')
          .flatMap(({ attributes }) => attributes.href ?? []);
        return [attributeOf(comment, 'id'), [...new Set([...linked, ...written])]];
      }),
  );
}

/** A Word file as it shows with every change accepted: its text, then its notes, then its headers and footers. */
export const readDocx = (bytes: Uint8Array): HtmlElement => markupOf(Part.mainOf(bytes));

/** `trace` sees the text and the notes, which are the parts that can hold a comment. */
export function markupOf(main: Part, trace?: Trace): HtmlElement {
  const styles = new Styles(main.related('styles').root);
  const comments = commentAddresses(main.related('comments'), styles);
  const read = (part: Part, own?: Trace): HtmlNode[] =>
    new Converter(part, styles, comments, own).inside(part.root);
  return element('body', [
    ...[main, main.related('footnotes'), main.related('endnotes')].flatMap((part) => read(part, trace)),
    element(
      'footer',
      [...main.allRelated('header'), ...main.allRelated('footer')].flatMap((part) => read(part)),
    ),
  ]);
}
