import { baseKeymap, chainCommands, splitBlockAs } from 'prosemirror-commands';
import { history, redo, undo } from 'prosemirror-history';
import { keymap } from 'prosemirror-keymap';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import { type RefObject, useEffectEvent, useLayoutEffect, useState } from 'react';
import { assertDraftLength } from '@/lib/documents/drafts/draft';
import { t } from '@/lib/locale/translate';
import type { ReviewSession } from '../../stores/review-session';
import { showProblem } from '../../stores/review-store';
import { deleteEmptyRow, enterInRow, paste, replaceWith } from './commands';
import { documentOf, draftOf } from './document';
import { findingMarks } from './finding-marks';
import { schema } from './schema';
import 'prosemirror-view/style/prosemirror.css';

const nextItem = splitBlockAs(({ type, content }) =>
  type === schema.nodes.item && content.size > 0 ? { type } : null,
);

const plugins = [
  history(),
  keymap({
    'Mod-z': undo,
    'Mod-y': redo,
    'Shift-Mod-z': redo,
    Enter: chainCommands(enterInRow, (state, dispatch) =>
      state.selection.$from.parent.type === schema.nodes.item ? nextItem(state, dispatch) : false,
    ),
    'Shift-Enter': chainCommands(enterInRow, baseKeymap.Enter ?? nextItem),
    Backspace: deleteEmptyRow,
  }),
  keymap(baseKeymap),
  findingMarks,
];

// The cursor is kept clear of the bar that stays at the top of the page.
const CLEARANCE = { top: 110, bottom: 20, left: 0, right: 0 };

/** Puts the session's draft into `holder`, to be edited. */
export function useEditor(
  holder: RefObject<HTMLElement | null>,
  session: ReviewSession,
  onUpdate: (view: EditorView) => void,
): EditorView | null {
  const [view, setView] = useState<EditorView | null>(null);
  const updated = useEffectEvent(onUpdate);
  useLayoutEffect(() => {
    const made: EditorView = new EditorView(holder.current, {
      state: EditorState.create({ doc: documentOf(session.latest), plugins }),
      attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': t('The draft') },
      scrollMargin: CLEARANCE,
      scrollThreshold: CLEARANCE,
      dispatchTransaction(tr) {
        const draft = tr.docChanged && draftOf(tr.doc);
        try {
          if (draft && tr.doc.nodeSize > tr.before.nodeSize) assertDraftLength(draft);
        } catch (error) {
          return showProblem(error);
        }
        made.updateState(made.state.apply(tr));
        if (draft) session.type(draft);
        updated(made);
      },
      handlePaste(_, { clipboardData }) {
        const [html = '', text = ''] = ['html', 'plain'].map((type) =>
          clipboardData?.getData(`text/${type}`),
        );
        if (html.includes('data-pm-slice') || !(html || text)) return false;
        try {
          made.dispatch(paste(made.state, html, text).scrollIntoView());
        } catch (error) {
          showProblem(error);
        }
        return true;
      },
      // The page asks what a dropped file is.
      handleDrop: (_, { dataTransfer }) => Boolean(dataTransfer?.files.length),
    });
    session.onReplaced = (draft) => made.updateState(made.state.apply(replaceWith(made.state, draft)));
    const warn = (event: Event): unknown => session.isStored || event.preventDefault();
    addEventListener('beforeunload', warn);
    setView(made);
    return () => {
      removeEventListener('beforeunload', warn);
      session.onReplaced = undefined;
      made.destroy();
    };
  }, [holder, session]);
  return view;
}
