import { ChevronDown, ChevronUp, X } from 'lucide-react';
import {
  type ContextType,
  lazy,
  type ReactNode,
  Suspense,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { t } from '@/lib/locale/translate';
import { ArticleView } from '../article/ArticleView';
import { CheckView } from '../check/CheckView';
import { SourcesOffer } from '../sources/SourcesOffer';
import { Button } from '../ui/Button';
import { Logo } from '../ui/Logo';
import { holdPress } from './hold-press';
import { Parts } from './Parts';
import { PageAccess, useCard } from './shell-link';

// It brings the review's wording, which a card that cites nothing need not load.
const SourcesView = lazy(() => import('../sources/SourcesView'));

export function Card({ link }: { link: NonNullable<ContextType<typeof PageAccess>> }): ReactNode {
  const { page } = link;
  const { records, article, sources, opening } = useCard();
  const [first] = records;
  const dialog = useRef<HTMLDivElement>(null);
  // An article's list stays up while the reader reads, so it can be moved out of the way.
  const [foldedId, setFoldedId] = useState('');
  const folded = article?.id === foldedId;
  const refocus = (): void => {
    setFoldedId('');
    dialog.current?.focus({ preventScroll: true });
  };

  const offer = sources ? <SourcesOffer sources={sources} refocus={refocus} /> : undefined;

  // The shell takes its height from what the frame holds.
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDivElement;
    const resize = (): unknown => page.resize(element.offsetHeight);
    const observer = new ResizeObserver(resize);
    observer.observe(element);
    resize();
    return () => observer.disconnect();
  }, [page]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each opening takes the focus
  useEffect(() => {
    // A frame that was hidden has nothing to focus until it is drawn again.
    const drawing = requestAnimationFrame(() => dialog.current?.focus({ preventScroll: true }));
    return () => cancelAnimationFrame(drawing);
  }, [opening]);
  useEffect(() => {
    const onKey = ({ key, isComposing, defaultPrevented }: KeyboardEvent): unknown =>
      key === 'Escape' && !isComposing && !defaultPrevented && page.close();
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [page]);

  return (
    <div
      ref={dialog}
      role="dialog"
      aria-label="Caveat"
      tabIndex={-1}
      onPointerDown={holdPress}
      className="fixed inset-x-0 top-0 flex max-h-full flex-col bg-surface outline-none"
    >
      <header className="flex items-center gap-2 ps-4 pe-2 pt-2 pb-1.5">
        <Logo size={16} />
        <span className="flex-1 text-sm font-semibold text-muted">Caveat</span>
        {article && (
          <Button
            icon={folded ? ChevronDown : ChevronUp}
            aria-label={folded ? t('Show the list') : t('Hide the list')}
            onClick={() => setFoldedId(folded ? '' : article.id)}
          />
        )}
        <Button icon={X} aria-label={t('Close')} onClick={() => page.close()} />
      </header>
      <div hidden={folded} className="overflow-y-auto overscroll-contain">
        <div className="px-4 pb-3">
          <PageAccess value={link}>
            {article && (
              <ArticleView key={article.id} article={article} records={records} refocus={refocus} />
            )}
            {sources?.shown && (
              <Suspense>
                <SourcesView sources={sources} refocus={refocus} />
              </Suspense>
            )}
            {/* Hidden and not removed, so that what was typed in it stays. */}
            <div hidden={sources?.shown}>
              {!article && records.length > 1 && (
                <Parts records={records} onFollowUp={refocus} suggestion={offer} />
              )}
              {!article && first && records.length === 1 && (
                <CheckView record={first} onFollowUp={refocus} suggestion={offer} />
              )}
            </div>
          </PageAccess>
        </div>
      </div>
    </div>
  );
}
