import { webUrl } from '@/lib/text/links';
import { formulaText } from '@/lib/text/mathml';
import { shifted } from '@/lib/text/superscripts';
import type { Reference, TextBlock } from '../block';
import { isUnseen } from '../unseen';
import { furnitureOf } from './furniture';
import { isDataTable, tableRows } from './table';
import { type HtmlElement, parseHtml } from './tree';

export interface Page {
  blocks: TextBlock[];
  title?: string;
  /** YYYY-MM-DD */
  date?: string;
}

const BLOCK =
  /^(?:address|article|aside|blockquote|caption|center|d[dlt]|details|dialog|div|fieldset|figcaption|figure|form|h[1-6r]|header|hgroup|legend|li|main|menu|[ou]l|p|pre|section|summary|table|t[dhr])$/;
const DATE_NAME = /^(?:article:published_time|datepublished|date|dc\.date|dcterms\.created|pubdate)$/i;
// A block that is a link and no sentence leads elsewhere, and says nothing.
const MOST_LINKED = 0.9;

const squeezed = (text: string): string => text.replace(/[\u00ad\u200b\ufeff]/g, '').replace(/\s+/g, ' ');
const linksIn = (element: HtmlElement): HtmlElement[] =>
  [element, ...element.all(() => true)].filter(
    ({ localName, attributes }) => localName === 'a' && attributes.href,
  );

/** Walks a page, and writes what a reader sees of its own text. */
class PageReader {
  blocks: TextBlock[] = [];
  private text = '';
  private references: Reference[] = [];
  private linked = 0;
  private heading: string | undefined;
  private inCell = false;
  private afterBreak = false;
  private readonly byId: Map<string, HtmlElement>;
  private readonly notes = new Map<string, Omit<Reference, 'at'> | undefined>();

  constructor(
    root: HtmlElement,
    private readonly furniture: Set<HtmlElement>,
  ) {
    this.byId = new Map(
      root.all(({ attributes }) => attributes.id).map((one) => [`#${one.attributes.id}`, one]),
    );
  }

  visit(node: HtmlElement | string): void {
    if (typeof node === 'string') this.write(node);
    else if (!this.furniture.has(node)) this.visitElement(node);
  }

  close(): void {
    const text = this.text.trimEnd();
    const isLink = !this.inCell && this.linked >= text.length * MOST_LINKED && !/\.["”’)]?$/.test(text);
    if (/[\p{L}\p{N}]/u.test(text) && !isLink)
      this.blocks.push({
        text,
        heading: this.heading,
        ...(this.references.length > 0 && { references: this.references }),
      });
    [this.text, this.references, this.linked] = ['', [], 0];
  }

  private write(words: string): void {
    const text = squeezed(words);
    this.text += this.text === '' || this.text.endsWith(' ') ? text.trimStart() : text;
    this.afterBreak &&= !text.trim();
  }

  private visitElement(element: HtmlElement): void {
    const { localName: name, attributes, childNodes } = element;
    // A formula's MathML is hidden beside its picture.
    const math =
      name === 'math'
        ? element
        : name === 'span' && element.children[0]?.localName === 'math' && element.children[0];
    if (math) this.write(formulaText(math));
    // Some pages hide their whole body until a script has run.
    else if (name !== 'html' && name !== 'body' && isUnseen(name, attributes)) return;
    else if (name === 'sup' && this.writeRaised(element)) return;
    else if (name === 'br') {
      if (this.afterBreak || this.inCell) this.close();
      this.write(' ');
      this.afterBreak = true;
    } else if (name === 'table' && isDataTable(element)) {
      this.close();
      for (const row of tableRows(element, (cell) => this.readCell(cell)))
        this.blocks.push({ ...row, heading: this.heading });
    } else if (/^h[2-6]$/.test(name) && !this.inCell) {
      this.close();
      const { text } = this.readCell(element);
      // A heading that is a sentence, such as a standfirst, is evidence too.
      if (/\p{L}[.!]$/u.test(text)) this.blocks.push({ text, heading: this.heading });
      else this.heading = text || undefined;
    } else {
      const isBlock = BLOCK.test(name);
      if (isBlock) this.close();
      const start = this.text.length;
      for (const child of childNodes) this.visit(child);
      if (name === 'a' && attributes.href) this.linked += Math.max(0, this.text.length - start);
      if (isBlock) this.close();
    }
  }

  /** A cell's blocks as one text. */
  private readCell(cell: HtmlElement): TextBlock {
    const [outer, wasInCell] = [this.blocks, this.inCell];
    [this.blocks, this.inCell] = [[], true];
    for (const child of cell.childNodes)
      if (typeof child === 'string' || !/^t(?:r|body|foot)$/.test(child.localName)) this.visit(child);
    this.close();
    const inner = this.blocks;
    [this.blocks, this.inCell] = [outer, wasInCell];
    return {
      text: inner.map(({ text }) => text).join(cell.localName === 'td' ? '; ' : ' '),
      references: inner.flatMap(({ references = [] }) => references),
    };
  }

  /** A footnote's mark gives a reference, and a power is raised, so that neither joins the number before it. */
  private writeRaised(element: HtmlElement): boolean {
    const text = squeezed(element.textContent).trim();
    const links = linksIn(element);
    const isNumber = /^[-−+]?[\d\s,–-]+$/.test(text);
    if (links.length > 0 || text.startsWith('[') || (isNumber && /[.,:!?”»"]$/.test(this.text))) {
      const at = this.text.trimEnd().length;
      for (const { attributes } of links) {
        const note = this.noteAt(attributes.href ?? '');
        if (note) this.references.push({ at, ...note });
      }
      return true;
    }
    const isPower = isNumber || (/\d$/.test(this.text) && !/^\p{Ll}{1,3}$/u.test(text));
    if (isPower) this.text = this.text.trimEnd() + shifted(text, 'raised');
    return isPower;
  }

  /** The first outside link of the note with this id. A short note points on to a full one. */
  private noteAt(id: string): Omit<Reference, 'at'> | undefined {
    if (!this.notes.has(id)) {
      this.notes.set(id, undefined);
      const note = this.byId.get(id);
      const links = note ? linksIn(note) : [];
      const link = links.find(({ attributes }) => webUrl(attributes.href));
      const title = squeezed(link?.textContent ?? '')
        .replace(/^[\s"“]+|[\s"”]+$/g, '')
        .slice(0, 140);
      const onward = links
        .map(({ attributes }) => attributes.href ?? '')
        .findLast((href) => href.startsWith('#'));
      const full =
        !link && onward && this.byId.get(onward)?.localName !== 'sup' ? this.noteAt(onward) : undefined;
      this.notes.set(id, link ? { url: link.attributes.href as string, title } : full);
    }
    return this.notes.get(id);
  }
}

function read(root: HtmlElement, furniture: Set<HtmlElement>): TextBlock[] {
  const reader = new PageReader(root, furniture);
  reader.visit(root);
  reader.close();
  return reader.blocks;
}

/** A page's own text, its tables included, with its title and date. Style sheets are not read. */
export function readPage(html: string): Page {
  const root = parseHtml(html);
  const meta = (name: RegExp): string | undefined =>
    root.all(
      ({ localName, attributes: { property, name: own, itemprop } }) =>
        localName === 'meta' && name.test(property ?? own ?? itemprop ?? ''),
    )[0]?.attributes.content;
  const [title] = root.all(({ localName }) => localName === 'title');
  const blocks = read(root, furnitureOf(root));
  return {
    // A site may give its whole text a name that others give to a side box.
    blocks: blocks.length > 0 ? blocks : read(root, new Set()),
    title: squeezed(meta(/^og:title$/) ?? title?.textContent ?? '').trim() || undefined,
    date: /^\d{4}-\d\d-\d\d/.exec(
      meta(DATE_NAME) ?? /"datePublished"\s*:\s*"([^"]*)/.exec(html)?.[1] ?? '',
    )?.[0],
  };
}
