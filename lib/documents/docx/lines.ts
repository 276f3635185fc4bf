import { formulaText } from '@/lib/text/mathml';
import { isUnread } from '../block';
import { element, type HtmlElement, type HtmlNode } from '../html/tree';
import { unreadPart } from '../html/unseen';
import { markupBlocks } from '../html/walk';
import type { Part } from './parts';
import { markupOf } from './read-docx';
import type { Letter, Story } from './story';

/** A block as the reader reads it, with the letters that it was read from. A row's labels have none. */
export interface Passage {
  text: string;
  /** One for each paragraph, or each part of one between line breaks. */
  lines(): Letter[][];
}

export interface Traced {
  passages: Passage[];
  /** Pictures and objects, in order. */
  unread: { kind: string; text: string; letters: Letter[] }[];
}

type Source = () => Letter[];

const LINE = '#caveat-line-';

/**
 * Reads the file with a mark at the start of each line. The walker carries marks wherever it carries text, so each
 * block tells which lines it was made of.
 */
export function traced(main: Part, storyOf: (part: Part) => Story): Traced {
  const sources = new Map<HtmlElement, Source>();
  const markup = markupOf(main, (node, xml, part, field) => {
    const stand = typeof node === 'string' ? element('span', [node]) : node;
    const text = (): string =>
      stand.localName === 'math' ? formulaText(stand) : typeof node === 'string' ? node : ' ';
    sources.set(stand, () => storyOf(part).lettersRead(xml, text(), field));
    return stand;
  });

  const [lines, unread] = [new Map<string, Source[]>(), [] as Traced['unread']];
  let line: Source[] = [];
  function newLine(): HtmlElement {
    const href = LINE + lines.size;
    line = [];
    lines.set(href, line);
    return element('a', [], { href });
  }
  function marked(node: HtmlNode): HtmlNode[] {
    if (typeof node === 'string') return [node];
    const [{ localName, childNodes, attributes }, source, part] = [node, sources.get(node), unreadPart(node)];
    if (part) unread.push({ ...part, letters: source?.() ?? [] });
    else if (source) {
      line.push(source);
      // A merged cell is read in each of its rows, and stands in the first.
      sources.delete(node);
    }
    if (localName === 'br') return [node, newLine()];
    if (source) return [node];
    const opening = /^(?:p|li|h1)$/.test(localName) ? [newLine()] : [];
    return [element(localName, [...opening, ...childNodes.flatMap(marked)], attributes)];
  }
  const passages = markupBlocks(element('div', marked(markup)))
    .filter((block) => block.text && !isUnread(block))
    .map(({ text, links }) => ({
      text,
      lines: () => links.map(({ url }) => lines.get(url)?.flatMap((source) => source()) ?? []),
    }));
  return { passages, unread };
}
