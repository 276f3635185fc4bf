import { type EditorState, Plugin, PluginKey, type Transaction } from 'prosemirror-state';
import { Decoration, DecorationSet } from 'prosemirror-view';
import type { Draft } from '@/lib/documents/drafts/draft';
import { type Entry, groupOf, standingOf } from '@/lib/review/standing';
import { standingName } from '@/lib/review/wording';
import { placeOf } from '../MarkedDraft';
import { blocksIn, rangesOf } from './document';

const key = new PluginKey<DecorationSet>();

/** Each sentence's line. It moves with the text until the sentences are read again. */
export const findingMarks = new Plugin<DecorationSet>({
  key,
  state: {
    init: () => DecorationSet.empty,
    apply: (tr, marks) => tr.getMeta(key) ?? marks.map(tr.mapping, tr.doc),
  },
  props: { decorations: (state) => key.getState(state) },
});

/** Whether the editor holds this draft's text, and so whether its claims' places hold. */
export function holds({ doc }: EditorState, draft: Draft): boolean {
  const blocks = blocksIn(doc);
  return draft.every(({ text }, at) => blocks[at]?.block.text === text);
}

export function markFindings({ doc, tr }: EditorState, entries: Entry[]): Transaction {
  const blocks = blocksIn(doc);
  const marks = entries.flatMap((entry) => {
    const [{ block, start, end }, place, group] = [entry.claim, placeOf(entry), groupOf(entry)];
    const ranges = blocks[block] ? rangesOf(blocks[block], start, end) : [];
    const [from, to] = [ranges[0]?.[0], ranges.at(-1)?.[1]];
    if (from === undefined || to === undefined) return [];
    const title = group === 'problem' ? standingName(standingOf(entry)) : undefined;
    return Decoration.inline(from, to, { class: `line ${group}`, 'data-claim': place, title }, { place });
  });
  return tr.setMeta(key, DecorationSet.create(doc, marks));
}

export function placeAtCursor(state: EditorState): string | undefined {
  const { head } = state.selection;
  return key.getState(state)?.find(head, head).at(-1)?.spec.place;
}

export const startOf = (state: EditorState, place: string): number | undefined =>
  key.getState(state)?.find(undefined, undefined, (spec) => spec.place === place)[0]?.from;
