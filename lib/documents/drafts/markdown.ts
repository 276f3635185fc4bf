import { escapeUTF8 } from 'entities';
import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { plainText } from '../paragraphs';
import type { Block, Draft } from './draft';

// Its HTML is only ever parsed, and never shown.
const markdown = new MarkdownIt({ html: true }).use(footnotes);
markdown.normalizeLink = (url) => url;

/** Numbered notes are often typed one a line, with no blank line between them. */
const withNotesApart = (text: string): string =>
  text.replace(/\n(?=\[\d{1,3}\]|\d{1,3}[.)] https?:)/g, '\n\n');

export function htmlOfMarkdown(text: string): string {
  const body = withNotesApart(text)
    .replace(/^---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---\n/, '')
    // "[1]" with "[1]: address" below it is a footnote, and not a link on the figure 1.
    .replace(/(?<![\]\\])\[(\d{1,3})\](?![(:])/g, (mark, number) =>
      text.includes(`\n[${number}]:`) ? `[\\[${number}\\]][${number}]` : mark,
    );
  return markdown.render(body);
}

export function htmlOfPlainText(text: string): string {
  return withNotesApart(text)
    .split(/\n\s*\n|\n(?=\s*[-*•] )/)
    .flatMap((part) => plainText(part).split('\n\n'))
    .map((line) =>
      /^[-*•] /.test(line) ? `<li>${escapeUTF8(line.slice(2))}</li>` : `<p>${escapeUTF8(line)}</p>`,
    )
    .join('');
}

const OPENINGS: Record<Block['kind'], string> = { heading: '# ', item: '- ', paragraph: '' };
const escaped = (text: string): string => text.replace(/[\\`*_[\]<~^#]|&(?=#?\w+;)|!$/g, '\\$&');

function markdownOfBlock({ kind, text, links }: Block): string {
  let [written, from] = ['', 0];
  for (const { url, start, end } of links) {
    const address = /[\s()<>\\&]/.test(url) ? `<${url.replace(/[<>\\]|&(?=#?\w+;)/g, '\\$&')}>` : url;
    written += `${escaped(text.slice(from, start))}[${escaped(text.slice(start, end)) || '↗'}](${address})`;
    from = Math.max(from, end);
  }
  const line = written + escaped(text.slice(from));
  return OPENINGS[kind] + line.replace(/^[-+>|=]/, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2');
}

/** A draft as text that can be edited, and read again. */
export const markdownOf = (draft: Draft): string => draft.map(markdownOfBlock).join('\n\n');
