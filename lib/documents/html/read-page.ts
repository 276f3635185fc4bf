import { webUrl } from '@/lib/text/links';
import { type Block, isMark, isUnread, type Link } from '../block';
import { squeezed } from '../paragraphs';
import { Notes } from './notes';
import { type HtmlElement, parseHtml } from './tree';
import { type MarkupBlock, markupBlocks } from './walk';

export interface Page {
  blocks: Block[];
  title?: string;
  /** YYYY-MM-DD */
  date?: string;
}

const DATE_NAME = /^(?:article:published_time|datepublished|date|dc\.date|dcterms\.created|pubdate)$/i;
const MOST_LINKED = 0.9;
const LONGEST_TITLE = 140;
// A page that waits longer is meant to be read first.
const LONGEST_REFRESH_SECONDS = 10;

/** A block that is a link and no sentence leads elsewhere, and says nothing. */
function onlyLeadsOn({ kind, text, links }: Block): boolean {
  const linked = links.reduce((total, { start, end }) => total + end - start + Number(end > start), 0);
  return kind !== 'row' && linked >= text.length * MOST_LINKED && !/\.["”’)]?$/.test(text);
}

/** A source's own text, each block under its heading. Its links are what its footnotes cite. */
export function sourceBlocks(root: HtmlElement): Block[] {
  const all = markupBlocks(root);
  const notes = new Notes(all);
  const references = ({ links }: MarkupBlock, at: number): Link[] =>
    links.filter(isMark).flatMap((mark) => {
      const cited = mark.url.startsWith('#') && notes.citedBy(mark.url, at).find(({ url }) => webUrl(url));
      return cited ? { ...mark, url: cited.url, title: cited.title?.slice(0, LONGEST_TITLE) ?? '' } : [];
    });
  let heading: string | undefined;
  return all.flatMap((block, at): Block[] => {
    const { kind, text, level = 1, outside, places } = block;
    if (outside || (isUnread(block) && kind !== 'scan') || !/[\p{L}\p{N}]/u.test(text)) return [];
    // A heading that is a sentence, such as a standfirst, is evidence too.
    if (kind === 'heading' && level > 1 && !/\p{L}[.!]$/u.test(text)) {
      heading = text;
      return [];
    }
    return onlyLeadsOn(block)
      ? []
      : [{ kind, text, heading, links: references(block, at), ...(places && { places }) }];
  });
}

/** Where a `Refresh` header, or the content of such a `meta` element, sends a browser at once. */
export function refreshTarget(content: string | null | undefined): string | undefined {
  const [, seconds, target] =
    /^\s*(\d+)[\d.]*\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(content ?? '') ?? [];
  return Number(seconds) <= LONGEST_REFRESH_SECONDS ? target?.trim() : undefined;
}

/** The content of the page's own refresh. One for browsers with no scripts is passed over. */
export function metaRefresh(html: string): string | undefined {
  const root = parseHtml(html);
  const isRefresh = ({ localName, attributes }: HtmlElement): boolean =>
    localName === 'meta' && /^refresh$/i.test(attributes['http-equiv'] ?? '');
  const fallbacks = root
    .all(({ localName }) => localName === 'noscript')
    .flatMap((one) => one.all(isRefresh));
  return root.all(isRefresh).find((meta) => !fallbacks.includes(meta))?.attributes.content;
}

/** A page's own text, its tables included, with its title and date. */
export function readPage(html: string): Page {
  const root = parseHtml(html);
  const meta = (name: RegExp): string | undefined =>
    root.all(
      ({ localName, attributes: { property, name: own, itemprop } }) =>
        localName === 'meta' && name.test(property ?? own ?? itemprop ?? ''),
    )[0]?.attributes.content;
  const [title] = root.all(({ localName }) => localName === 'title');
  return {
    blocks: sourceBlocks(root),
    title: squeezed(meta(/^og:title$/) ?? title?.textContent ?? '').trim() || undefined,
    date: /^\d{4}-\d\d-\d\d/.exec(
      meta(DATE_NAME) ?? /"datePublished"\s*:\s*"([^"]*)/.exec(html)?.[1] ?? '',
    )?.[0],
  };
}
