import type { Attrs, Mark, Node } from 'prosemirror-model';
import { type Block, isMark, isUnread, type Link } from '@/lib/documents/block';
import { type Draft, runsOf } from '@/lib/documents/drafts/draft';
import { CELL_BREAK } from '@/lib/text/rows';
import { schema } from './schema';

const { nodes, marks } = schema;

/** The part of a block from `from` to `to`. */
function inlineOf({ text, links, places = [] }: Block, from = 0, to = text.length): Node[] {
  const edges = [...links.flatMap(({ start, end }) => [start, end]), ...places.map(({ at }) => at)];
  const cuts = [...new Set([from, to, ...edges.filter((at) => at > from && at < to)])].sort((a, b) => a - b);
  const sorted = links
    .filter(({ start, end }) => end >= from && start <= to)
    .sort((a, b) => a.start - b.start);
  const content: Node[] = [];
  let link: Link | undefined;
  let [nextLink, nextPlace] = [0, 0];
  for (const [index, start] of cuts.entries()) {
    while ((places[nextPlace]?.at ?? to + 1) <= start) nextPlace++;
    const { at, ...place } = places[nextPlace - 1] ?? {};
    const own: Mark[] = at === undefined ? [] : [marks.place.create({ place })];
    if (link && link.end <= start) link = undefined;
    for (let one = sorted[nextLink]; one && one.start <= start; one = sorted[++nextLink])
      // Words have one link, so a second stands beside them.
      if (isMark(one) || link) content.push(nodes.note.create(one, null, own));
      else if (one.end > start) link = one;
    const words = text.slice(start, cuts[index + 1] ?? start);
    if (words) content.push(schema.text(words, link ? [...own, marks.link.create(link)] : own));
  }
  return content;
}

function rowOf(block: Block): Node {
  let end = -CELL_BREAK.length;
  const cells = block.text.split(CELL_BREAK).map((cell) => {
    const start = end + CELL_BREAK.length;
    end = start + cell.length;
    return nodes.cell.create(null, inlineOf(block, start, end));
  });
  return nodes.row.create(null, cells);
}

export function documentOf(draft: Draft): Node {
  const content = runsOf(draft).map((run) => {
    const blocks = run.map((at) => draft[at] as Block);
    const block = blocks[0] as Block;
    if (block.kind === 'row') return nodes.table.create(null, blocks.map(rowOf));
    return isUnread(block) ? nodes.unread.create(block) : schema.node(block.kind, null, inlineOf(block));
  });
  return nodes.doc.create(null, content.length > 0 ? content : nodes.paragraph.create());
}

const linkOf = ({ url, work }: Attrs, start: number, end: number): Link => ({
  url,
  start,
  end,
  ...(work && { work }),
});

interface Read {
  block: Block;
  /** Each stretch of text: where it begins in the block's text, and in the node's content. */
  runs: { at: number; pos: number; length: number }[];
}

// An edit makes new nodes only of what it touched.
const reads = new WeakMap<Node, Read>();

function readNode(node: Node): Read {
  const known = reads.get(node);
  if (known) return known;
  const block: Block = { kind: node.attrs.kind ?? node.type.name, text: node.attrs.text ?? '', links: [] };
  const runs: Read['runs'] = [];
  let placed: Mark | undefined;
  node.descendants((child, pos, _, index) => {
    if (child.type === nodes.cell && index > 0) block.text += CELL_BREAK;
    const at = block.text.length;
    if (child.type === nodes.note) block.links.push(linkOf(child.attrs, at, at));
    if (!child.text) return;
    runs.push({ at, pos, length: child.text.length });
    block.text += child.text.replaceAll('\u00a0', ' ');
    const place = marks.place.isInSet(child.marks);
    if (place && !placed?.eq(place)) {
      block.places ??= [];
      block.places.push({ ...place.attrs.place, at });
      placed = place;
    }
    const [link, last] = [marks.link.isInSet(child.marks)?.attrs, block.links.at(-1)];
    if (link && last?.end === at && last.url === link.url && !isMark(last)) last.end = block.text.length;
    else if (link) block.links.push(linkOf(link, at, block.text.length));
  });
  reads.set(node, { block, runs });
  return { block, runs };
}

export interface Located extends Read {
  /** Where the node's content begins in the document. */
  start: number;
}

export function blocksIn(doc: Node): Located[] {
  const found: Located[] = [];
  doc.descendants((node, pos) => {
    if (node.type !== nodes.table) found.push({ ...readNode(node), start: pos + 1 });
    return node.type === nodes.table;
  });
  return found;
}

export const draftOf = (doc: Node): Draft => blocksIn(doc).map(({ block }) => block);

/** The stretches of the document that hold a block's text from `from` to `to`. With no text between them, its one place. */
export function rangesOf({ runs, start }: Located, from: number, to: number): [from: number, to: number][] {
  const own = runs.filter(({ at, length }) =>
    from === to ? at <= from && from <= at + length : at < to && from < at + length,
  );
  return (from === to ? own.slice(0, 1) : own).map(({ at, pos, length }) => [
    start + pos + Math.max(0, from - at),
    start + pos + Math.min(length, to - at),
  ]);
}
