import { diffWordsWithSpace } from 'diff';
import { closeHistory } from 'prosemirror-history';
import { Slice } from 'prosemirror-model';
import {
  type Command,
  type EditorState,
  NodeSelection,
  Selection,
  type Transaction,
} from 'prosemirror-state';
import { draftOfMarkup } from '@/lib/documents/drafts/citations';
import type { Draft } from '@/lib/documents/drafts/draft';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { parseHtml } from '@/lib/documents/html/tree';
import type { DraftClaim } from '@/lib/review/claims';
import { webUrl } from '@/lib/text/links';
import { blocksIn, documentOf, rangesOf } from './document';
import { schema } from './schema';

const { nodes, marks } = schema;

/** Changes only the words that differ, so that the sentence keeps its links, notes and times. */
export function correct(
  state: EditorState,
  { block, start, end }: DraftClaim,
  sentence: string,
): Transaction {
  const [located, tr] = [blocksIn(state.doc)[block], closeHistory(state.tr)];
  if (!located) return tr;
  const edits: { from: number; to: number; text: string }[] = [];
  let at = start;
  for (const { value, added, removed } of diffWordsWithSpace(
    located.block.text.slice(start, end),
    sentence,
  )) {
    if ((added || removed) && edits.at(-1)?.to !== at) edits.push({ from: at, to: at, text: '' });
    if (!added) at += value.length;
    const edit = edits.at(-1);
    if (edit && (added || removed)) Object.assign(edit, { to: at, text: edit.text + (added ? value : '') });
  }
  for (const { from, to, text } of edits.reverse()) {
    const ranges = rangesOf(located, from, to);
    const first = ranges[0]?.[0];
    if (first === undefined) continue;
    const own = from === to ? state.doc.resolve(first).marks() : state.doc.nodeAt(first)?.marks;
    for (const range of ranges.reverse()) tr.delete(...range);
    if (text) tr.insert(first, schema.text(text, own));
  }
  return tr;
}

/** Takes up another tab's text, or another version. The cursor stays where that did not touch. */
export function replaceWith(state: EditorState, draft: Draft): Transaction {
  const [{ doc, tr }, next] = [state, documentOf(draft)];
  const [start, end] = [doc.content.findDiffStart(next.content), doc.content.findDiffEnd(next.content)];
  if (start === null || !end) return tr;
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  return tr
    .replace(start, end.a + overlap, next.slice(start, end.b + overlap))
    .setMeta('addToHistory', false);
}

/** The link or note at the cursor, or else the words that are selected. */
export function linkAt({ selection }: EditorState): { from: number; to: number; url?: string } {
  const { from, to, $from, empty } = selection;
  if (selection instanceof NodeSelection) return { from, to, url: selection.node.attrs.url };
  const links: { from: number; to: number; url: string }[] = [];
  $from.parent.forEach((child, offset) => {
    const url = child.type === nodes.note ? child.attrs.url : marks.link.isInSet(child.marks)?.attrs.url;
    const [start, last] = [$from.start() + offset, links.at(-1)];
    if (last?.to === start && last.url === url) last.to += child.nodeSize;
    else if (url) links.push({ from: start, to: start + child.nodeSize, url });
  });
  const link = links.find((one) => one.from <= from && to <= one.to);
  return link && empty ? link : { from, to, url: link?.url };
}

/** With no words to link, the address becomes a note. An empty one removes the link. */
export function setLink(state: EditorState, url: string, { from, to } = linkAt(state)): Transaction {
  const { tr, doc } = state;
  const isNote = from === to || (to === from + 1 && doc.nodeAt(from)?.type === nodes.note);
  if (isNote) return url ? tr.replaceWith(from, to, nodes.note.create({ url })) : tr.delete(from, to);
  return url ? tr.addMark(from, to, marks.link.create({ url })) : tr.removeMark(from, to, marks.link);
}

/** What is pasted goes through the reader of drafts, which knows Word's and Google's links, notes and deletions. */
export function paste(state: EditorState, html: string, text: string): Transaction {
  const address = text.trim();
  if (!/\s/.test(address) && webUrl(address)) return setLink(state, address, state.selection);
  const isLine = !/\n|\]\(|https?:/.test(text);
  const read = html ? draftOfMarkup(parseHtml(html)) : [];
  const draft = read.length > 0 || isLine || !address ? read : draftOfText(text);
  const isPlain = draft.length < 2 && draft.every((one) => one.links.length === 0 && one.text === address);
  if (isPlain) return state.tr.insertText(text.replace(/\s+/g, ' '));
  const { content } = documentOf(draft);
  const [first, last] = [content.firstChild?.isTextblock, content.lastChild?.isTextblock];
  // The reader trims the spaces that keep the words apart from those around them.
  const { tr } = state;
  if (first && text.startsWith(' ')) tr.insertText(' ');
  tr.replaceSelection(new Slice(content, Number(first), Number(last)));
  return last && text.endsWith(' ') ? tr.insertText(' ') : tr;
}

/** In a table, Enter adds a row. In an empty row it takes that away, and goes on below the table. */
export const enterInRow: Command = ({ selection: { $from }, tr }, dispatch) => {
  if ($from.parent.type !== nodes.cell) return false;
  const row = $from.node(-1);
  const [at, added] = row.textContent
    ? [
        $from.after(-1),
        row.type.create(
          null,
          row.children.map(() => nodes.cell.create()),
        ),
      ]
    : [$from.after(-2), nodes.paragraph.create()];
  tr.insert(at, added).setSelection(Selection.near(tr.doc.resolve(at + 1)));
  if (!row.textContent) tr.deleteRange($from.before(-1), $from.after(-1));
  dispatch?.(tr.scrollIntoView());
  return true;
};

export const deleteEmptyRow: Command = ({ selection: { $from, empty }, tr }, dispatch) => {
  if (!empty || $from.parent.type !== nodes.cell || $from.node(-1).textContent) return false;
  dispatch?.(tr.deleteRange($from.before(-1), $from.after(-1)));
  return true;
};
