import { escapeUTF8 } from 'entities';
import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { CELL_BREAK } from '@/lib/text/rows';
import { type Block, isUnread } from '../block';
import { numbersIn } from '../html/notes';
import { plainText } from '../paragraphs';
import { type Draft, runsOf } from './draft';
import { NUMBERED } from './written-marks';

// Its HTML is only ever parsed, and never shown. A writer indents paragraphs, and not code.
const markdown = new MarkdownIt({ html: true }).use(footnotes).disable('code');
markdown.normalizeLink = (url) => url;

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

function lineOf({ text, links }: Block): string {
  let [written, from] = ['', 0];
  for (const { url, start, end } of links) {
    const address = /[\s()<>\\&|]/.test(url) ? `<${url.replace(/[<>\\|]|&(?=#?\w+;)/g, '\\$&')}>` : url;
    written += `${escaped(text.slice(from, start))}[${escaped(text.slice(start, end)) || '↗'}](${address})`;
    from = Math.max(from, end);
  }
  return written + escaped(text.slice(from));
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
      .replace(/^[-+>=]/, '\\$&')
      .replace(/^(\d+)([.)])/, '$1\\$2')
  );
}

/** A draft as text that can be edited, and read again. A part that was not read is an image. */
export const markdownOf = (draft: Draft): string =>
  runsOf(draft)
    .map((run) => run.map((at) => draft[at] as Block))
    .map((run) => (run[0]?.kind === 'row' ? tableOf(run) : run.map(markdownOfBlock)))
    .join('\n\n');
