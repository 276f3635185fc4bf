import { escapeUTF8 } from 'entities';
import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { CELL_BREAK } from '@/lib/text/rows';
import { type Block, isUnread, type Place } from '../block';
import { numbersIn } from '../html/notes';
import { parseHtml } from '../html/tree';
import { markupBlocks } from '../html/walk';
import { plainText } from '../paragraphs';
import { placeAttributes } from '../place';
import { type Draft, isBlank, runsOf } from './draft';
import { NUMBERED } from './written-marks';

// Its HTML is only ever parsed, and never shown. A writer indents paragraphs, and not code.
const markdown = new MarkdownIt({ html: true }).use(footnotes).disable('code');
markdown.normalizeLink = (url) => url;
// A draft may cite a file by its address.
const { validateLink } = markdown;
markdown.validateLink = (url) => /^file:/i.test(url) || validateLink(url);

const ITEM = /^(?:[-*•]|(\d{1,3})[.)]) /;

/** Numbered notes are often typed one a line, with no blank line between them. */
const withNotesApart = (text: string): string =>
  text.replace(/\n(?=\[\d{1,3}\]|\d{1,3}[.)] https?:)/g, '\n\n');

/** "[1]" with "[1]: address" below it is a footnote, and not a link on the figure 1. Nor is "[1][2]" one link. */
function withNumberedMarks(text: string): string {
  const found: Parameters<typeof markdown.parse>[1] = {};
  if (/^\s*\[\d+\]:/m.test(text)) markdown.parse(text, found);
  return text.replace(new RegExp(String.raw`(?<![\]\\])${NUMBERED}(?![(:])`, 'g'), (mark, at) => {
    const urls = mark.includes('^') ? [] : numbersIn(mark).map((number) => found.references?.[number]?.href);
    // In "has [75][1] staff", 75 is the link's words.
    const isWords = /^\[\d+\]\[\d+\]$/.test(mark) && !urls[0] && !/[\p{L}\p{N}.]/u.test(text[at - 1] ?? '');
    if (isWords || !urls.some(Boolean)) return mark;
    return urls.map((url) => (url ? `<a href="${escapeUTF8(url)}"></a>` : '')).join('');
  });
}

/** Without its front matter, or comments between `%%`. */
export function htmlOfMarkdown(text: string): string {
  return markdown.render(
    withNumberedMarks(
      withNotesApart(text).replace(/^---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---\n|%%[^%]*%%/g, ''),
    ),
  );
}

export function htmlOfPlainText(text: string): string {
  return withNotesApart(text)
    .split(/\n\s*\n|\n(?=[ \t]*(?:[-*•]|\d{1,2}[.)])[ \t])/)
    .flatMap((part) => plainText(part).split('\n\n'))
    .map((line) => {
      const [opening, number = ''] = ITEM.exec(line) ?? [];
      const words = escapeUTF8(line.slice(opening?.length));
      return opening ? `<li value="${number}">${words}</li>` : `<p>${words}</p>`;
    })
    .join('');
}

const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<~^#|]|%(?=%)|(?<=%)%|&(?=#?\w+;)|!$/g, '\\$&');

function placeMarkup(place: Place): string {
  const attributes = Object.entries(placeAttributes(place)).map(
    ([name, value]) => ` ${name}="${escapeUTF8(value)}"`,
  );
  return `<span${attributes.join('')}></span>`;
}

function lineOf({ text, links, places = [] }: Block): string {
  let next = 0;
  function words(start: number, end = text.length): string {
    let part = '';
    for (let one = places[next]; one && one.at < end; one = places[++next]) {
      const { at, ...place } = one;
      part += escaped(text.slice(start, at)) + placeMarkup(place);
      start = Math.max(start, at);
    }
    return part + escaped(text.slice(start, end));
  }
  let [written, from] = ['', 0];
  for (const { url, start, end, work } of links) {
    const address = /[\s()<>\\&|]/.test(url) ? `<${url.replace(/[<>\\|]|&(?=#?\w+;)/g, '\\$&')}>` : url;
    const title = work ? ` "${work.replace(/["\\|&]/g, '\\$&')}"` : '';
    written += `${words(from, start)}[${words(start, end) || '↗'}](${address}${title})`;
    from = Math.max(from, end);
  }
  return written + words(from);
}

/** A table with no names for its columns, since each row has its labels. */
function tableOf(rows: Block[]): string {
  const cells = rows.map((row) => lineOf(row).split(escaped(CELL_BREAK)));
  const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
  return [
    `|${' |'.repeat(width)}`,
    `|${'-|'.repeat(width)}`,
    ...cells.map((row) => `| ${row.join(CELL_BREAK)} |`),
  ].join('\n');
}

function markdownOfBlock(block: Block): string {
  if (isUnread(block)) return `![${escaped(block.text)}](#${block.kind})`;
  const opening = block.kind === 'heading' ? '# ' : block.kind === 'item' ? '- ' : '';
  return (
    opening +
    lineOf(block)
      .trimStart()
      .replace(/^[-+>=]/, '\\$&')
      .replace(/^(\d+)([.)])/, '$1\\$2')
  );
}

/** A draft as text that can be stored and merged. A part that was not read is an image, and a place an empty span. */
export const markdownOf = (draft: Draft): string =>
  runsOf(draft)
    .map((run) => run.map((at) => draft[at] as Block).filter((block) => !isBlank(block)))
    .flatMap((run) => (run[0]?.kind === 'row' ? tableOf(run) : run.map(markdownOfBlock)))
    .join('\n\n');

/** Reads what `markdownOf` wrote. The user may have typed it, so nothing is taken for a note, set aside or refused. */
export function draftOfStored(stored: string): Draft {
  const root = parseHtml(markdown.render(stored));
  const titled = root.all(({ localName, attributes }) => localName === 'a' && 'title' in attributes);
  const works = new Map(titled.map(({ attributes }) => [attributes.href, attributes.title]));
  return markupBlocks(root).map(({ kind, text, links, places }) => ({
    kind,
    text,
    links: links.map((link) => (works.has(link.url) ? { ...link, work: works.get(link.url) } : link)),
    ...(places && { places }),
  }));
}
