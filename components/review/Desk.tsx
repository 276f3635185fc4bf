import { ChevronDown, ChevronUp, Trash2 } from 'lucide-react';
import { TextSelection } from 'prosemirror-state';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { t } from '@/lib/locale/translate';
import { ownKeyOf } from '@/lib/review/claims';
import { countsOf, type Entry, type Group, groupOf } from '@/lib/review/standing';
import type { OpenReview } from '../stores/review-session';
import { showProblem } from '../stores/review-store';
import { Button } from '../ui/Button';
import { Asides, EarlierNoteView, Unread } from './DraftNotes';
import { correct } from './editor/commands';
import { EditTools } from './editor/EditTools';
import { holds, markFindings, placeAtCursor, startOf } from './editor/finding-marks';
import { useEditor } from './editor/use-editor';
import { Filters } from './Filters';
import { FindingControls } from './FindingControls';
import { FindingView } from './FindingView';
import { placeOf } from './MarkedDraft';
import { Passage } from './Passage';
import { useBeside } from './use-beside';

// More cards than this slow typing down.
const PAGE = 100;

/** Keys that last while the text around a sentence changes. */
function withKeys(entries: Entry[]): [string, Entry][] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const key = ownKeyOf(entry.claim);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return [key + seen.get(key), entry];
  });
}

/** The draft in its editor, with each finding beside its sentence. */
export function Desk({ open, onSource }: { open: OpenReview; onSource(files: File[]): void }): ReactNode {
  const { session, draft, entries, earlier, files } = open;
  const [desk, holder] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  const [shown, setShown] = useState<Group[]>(['problem']);
  const [most, setMost] = useState(PAGE);
  const [current, setCurrent] = useState<string>();
  // The last one that was chosen in the draft or by keyboard. It is listed whatever the filters say.
  const [chosen, setChosen] = useState<string>();
  function choose(place?: string): void {
    setCurrent(place);
    setChosen(place);
  }
  const view = useEditor(holder, session, (view) => view.hasFocus() && choose(placeAtCursor(view.state)));
  useLayoutEffect(() => {
    if (view && holds(view.state, draft)) view.dispatch(markFindings(view.state, entries));
  }, [view, draft, entries]);
  useBeside(desk);

  const wanted = entries.filter(
    (entry) =>
      shown.includes(groupOf(entry)) || (entry.note && !entry.dismissed) || placeOf(entry) === chosen,
  );
  const listed = wanted.filter((entry, at) => at < most || placeOf(entry) === chosen);

  function step(by: 1 | -1): void {
    const at = wanted.findIndex((entry) => placeOf(entry) === current);
    const next = wanted.at(at < 0 ? Math.min(by, 0) : (at + by) % wanted.length);
    if (!next) return;
    // The editor would take the choice back while it has the focus.
    view?.dom.blur();
    flushSync(() => choose(placeOf(next)));
    const card = document.getElementById(`finding-${placeOf(next)}`);
    desk.current?.querySelector(`[data-claim="${placeOf(next)}"]`)?.scrollIntoView({ block: 'center' });
    card?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'nearest' });
  }
  const onKey = useEffectEvent((event: globalThis.KeyboardEvent) => {
    if (event.key !== 'F8') return;
    event.preventDefault();
    step(event.shiftKey ? -1 : 1);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const placeAround = (target: EventTarget): string | undefined =>
    (target as Element).closest<HTMLElement>('[data-finding]')?.dataset.finding;
  function goToSentence(event: MouseEvent | KeyboardEvent): void {
    const start = view ? startOf(view.state, placeAround(event.target) ?? '') : undefined;
    event.preventDefault();
    if (!view || start === undefined) return;
    view.focus();
    view.dispatch(view.state.tr.setSelection(TextSelection.create(view.state.doc, start)).scrollIntoView());
  }
  function onCardKey(event: KeyboardEvent): void {
    if (!(event.target as Element).matches('[data-finding]')) return;
    if (event.key === 'Enter') goToSentence(event);
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? -1 : 1);
  }
  function applyCorrection(entry: Entry, sentence: string): void {
    if (!view || !holds(view.state, draft)) return;
    const start = startOf(view.state, placeOf(entry)) ?? 0;
    const tr = correct(view.state, entry.claim, sentence);
    view.focus();
    view.dispatch(tr.setSelection(TextSelection.near(tr.doc.resolve(start))));
    session.settle().catch(showProblem);
  }

  return (
    <div>
      <div className="z-10 flex flex-wrap items-center gap-x-4 border-b border-line bg-page py-1.5 wide:sticky wide:top-0">
        {view && <EditTools view={view} />}
        <Filters counts={countsOf(entries, draft)} shown={shown} onChange={setShown} />
        <div className="flex">
          <Button icon={ChevronUp} aria-label={t('Previous finding (Shift+F8)')} onClick={() => step(-1)} />
          <Button icon={ChevronDown} aria-label={t('Next finding (F8)')} onClick={() => step(1)} />
        </div>
      </div>
      <div ref={desk} className="review desk">
        {current && <style>{`.desk [data-claim="${current}"]{background:var(--current)}`}</style>}
        <section ref={holder} aria-label={t('The draft')} className="draft" />
        <section
          aria-label={t('Findings')}
          className={current === chosen ? 'follows' : undefined}
          onKeyDown={onCardKey}
          onClick={(event) => (event.target as Element).closest('a[href^="#"]') && goToSentence(event)}
          onFocus={({ target }) => {
            setCurrent(placeAround(target));
            // Under the mouse, nothing may move between the press and the click.
            if (target.matches(':focus-visible:not(textarea)')) setChosen(placeAround(target));
          }}
        >
          <ol>
            {earlier.map((one) => (
              <EarlierNoteView key={one.key} earlier={one}>
                <Button
                  icon={Trash2}
                  className="-mx-2"
                  onClick={() => session.changeKnown(one.key, { note: '' }).catch(showProblem)}
                >
                  {t('Delete')}
                </Button>
              </EarlierNoteView>
            ))}
            {shown.includes('problem') && <Unread draft={draft} />}
            {withKeys(listed).map(([key, entry]) => (
              <FindingView
                key={key}
                entry={entry}
                isCurrent={placeOf(entry) === current}
                passageOf={(name, quote) => (
                  <Passage file={files.find((file) => file.name === name)} quote={quote} />
                )}
              >
                <FindingControls open={open} entry={entry} onCorrect={applyCorrection} onSource={onSource} />
              </FindingView>
            ))}
          </ol>
          {wanted.length === 0 && <p className="quiet">{t('Click a sentence to see its finding.')}</p>}
          {wanted.length > most && (
            <Button look="outline" onClick={() => setMost(most + PAGE)}>
              {t('List more findings')}
            </Button>
          )}
          <Asides draft={draft} />
        </section>
      </div>
    </div>
  );
}
