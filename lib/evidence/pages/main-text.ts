import { Readability } from '@mozilla/readability';
import JSDOMParser from '@mozilla/readability/JSDOMParser.js';
import { joinParagraphs } from '@/lib/documents/paragraphs';
import type { Document } from '@/lib/support/schema';
import { leanPage } from './lean-page';

// Readability would take seconds over more, so such a page is read whole.
const MOST_SCORED_ELEMENTS = 15_000;
const TEXT_NODE = 3;

const LONGEST_HEADER = 80;

const cellsOf = (row: Element): Element[] =>
  [...row.children].filter(({ localName }) => /^t[dh]$/.test(localName));

/** The names of a table's columns, if this row gives them. Its first cell may be a blank corner. */
function headersIn(row: Element): string[] | null {
  const cells = cellsOf(row);
  const names = cells.map(({ childNodes }) =>
    // Where end tags are left out, the parser puts the table's body in the last cell.
    [...childNodes]
      .map((node) => (node.nodeName === 'TBODY' ? '' : node.textContent))
      .join('')
      .trim(),
  );
  const isHeader = cells.length > 1 && cells.slice(1).every(({ localName }) => localName === 'th');
  return isHeader && names.every(({ length }) => length <= LONGEST_HEADER) ? names : null;
}

/** A table's row is one paragraph, and each cell follows its column's name, so that a figure stays with its labels. */
function textOf(root: Node): string {
  const paragraphs: string[] = [];
  let current = '';
  let afterBreak = false;
  let headers: string[] = [];
  const labels = new Map<Node, string | undefined>();
  function enterRow(row: Element): void {
    const [own, cells] = [headersIn(row), cellsOf(row)];
    if (own) headers = own;
    // Where cells span, their columns are not known.
    else if (cells.length === headers.length)
      for (const [at, cell] of cells.entries()) if (at > 0) labels.set(cell, headers[at]);
  }
  function close(): void {
    paragraphs.push(current);
    current = '';
  }
  function visit(node: Node): void {
    if (node.nodeType === TEXT_NODE) {
      current += node.textContent;
      afterBreak &&= !node.textContent?.trim();
      return;
    }
    const { localName, previousElementSibling } = node as Element;
    const isCell = localName === 'td' || localName === 'th';
    const isOnlyInCell =
      /^T[DH]$/.test(node.parentNode?.nodeName ?? '') && node.parentNode?.childNodes.length === 1;
    const isBlock = localName === 'br' ? afterBreak : localName !== 'a' && !isCell && !isOnlyInCell;
    if (isBlock) close();
    else if (localName === 'br') current += ' ';
    else if (isCell && previousElementSibling && current) current += ' | ';
    if (localName === 'br') afterBreak = true;
    if (labels.get(node) && node.textContent?.trim()) current += `${labels.get(node)}: `;
    if (localName === 'tr') enterRow(node as Element);
    const outer = headers;
    if (localName === 'table') headers = [];
    for (const child of node.childNodes) visit(child);
    if (localName === 'table') headers = outer;
    if (isBlock) close();
  }
  visit(root);
  close();
  return joinParagraphs(paragraphs);
}

/** A page's article, title and date. No script runs, and nothing that the page names is loaded. */
export function mainText(html: string): Document {
  const { xml, elements, date } = leanPage(html);
  const parse = (): globalThis.Document => new JSDOMParser().parse(xml);
  const page = parse();
  const scored = elements <= MOST_SCORED_ELEMENTS;
  const article = scored ? new Readability(page, { serializer: (node) => node }).parse() : null;
  return {
    // Readability changes the page that it reads.
    text: textOf(article?.content ?? (scored ? parse() : page).body),
    title: (article?.title || page.title)?.trim() || undefined,
    date: /^\d{4}-\d\d-\d\d/.exec(article?.publishedTime ?? date ?? '')?.[0],
  };
}
