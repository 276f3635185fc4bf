import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { dropOtherVersion, replaceDraft, swapVersions } from '@/lib/storage/review-versions';
import { stopChecks } from '../stores/review-checks';
import type { OpenReview } from '../stores/review-session';
import { showProblem } from '../stores/review-store';
import { Button } from '../ui/Button';
import { bytesOf, useDraftFile } from './use-draft-file';

interface NewVersionProps {
  open: OpenReview;
  /** A file whose part is yet to be said. */
  offered?: File;
  onSource(files: File[]): void;
  onAnswered(): void;
}

/** Asks whether a file is a source or a new version of the draft, and offers to undo a new version. */
export function NewVersion({
  open: { session, saved },
  offered,
  onSource,
  onAnswered,
}: NewVersionProps): ReactNode {
  function change(store: (id: string) => Promise<void>): Promise<void> {
    stopChecks();
    return session.change(store);
  }
  const version = useDraftFile((draft, docx, name) => change((id) => replaceDraft(id, draft, name, docx)));
  const answer = (work: () => void) => (): void => {
    onAnswered();
    work();
  };
  return (
    <>
      {offered && (
        <fieldset
          aria-labelledby="what-file"
          className="panel flex min-w-0 flex-wrap items-center gap-2 border-accent p-3"
          onKeyDown={({ key }) => key === 'Escape' && onAnswered()}
        >
          <p id="what-file" className="min-w-0 flex-1 basis-80 font-medium wrap-anywhere">
            {t('Is {name} a source, or a new version of the draft?', { name: offered.name })}
          </p>
          <Button autoFocus look="outline" onClick={answer(() => onSource([offered]))}>
            {t('Add it as a source')}
          </Button>
          <Button look="outline" onClick={answer(() => version.open(() => bytesOf(offered), offered.name))}>
            {t('Replace the draft')}
          </Button>
          <Button onClick={onAnswered}>{t('Cancel')}</Button>
        </fieldset>
      )}
      {version.question}
      {saved.replaced && (
        <div className="panel flex flex-wrap items-center gap-2 px-3 py-2 text-sm">
          <p aria-live="polite" className="min-w-0 flex-1 basis-60 wrap-anywhere">
            {saved.replaced.undone
              ? t('The draft is back as it was before {name}.', { name: saved.replaced.by })
              : t('{name} has replaced the draft.', { name: saved.replaced.by })}
          </p>
          <Button look="small" onClick={() => change(swapVersions).catch(showProblem)}>
            {saved.replaced.undone ? t('Replace it again') : t('Undo')}
          </Button>
          <Button onClick={() => session.change(dropOtherVersion).catch(showProblem)}>
            {t('Keep only this version')}
          </Button>
        </div>
      )}
    </>
  );
}
