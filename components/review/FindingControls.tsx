import { Check, Paperclip, RotateCw, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { ownKeyOf, pagesOf } from '@/lib/review/claims';
import { correctionOf } from '@/lib/review/correction';
import { type Entry, standingOf } from '@/lib/review/standing';
import { checkAgain, isAgreed, isSearched, searchFor } from '../stores/review-checks';
import type { OpenReview } from '../stores/review-session';
import { useSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { FilesButton } from '../ui/FilesButton';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { useSharedText } from '../ui/use-shared-text';
import { showConsent } from './LinkCheck';
import { SOURCE_FILES } from './use-attach';

interface FindingControlsProps {
  open: OpenReview;
  entry: Entry;
  onCorrect(entry: Entry, sentence: string): void;
  onSource(files: File[]): void;
}

export function FindingControls({ open, entry, onCorrect, onSource }: FindingControlsProps): ReactNode {
  const { session, saved, files } = open;
  const { claim, finding, dismissed } = entry;
  const {
    text: note,
    type,
    problem,
  } = useSharedText(entry.note ?? '', (base, typed) => session.changeNote(claim, base, typed));
  const [noting, setNoting] = useState(false);
  const [change, search] = [useAction(), useAction()];
  const correction = correctionOf(entry);
  const hasSources = pagesOf(claim).length + files.length > 0;
  function again(): void {
    const { settings } = useSettings.getState();
    checkAgain(session, entry);
    if (!settings || !isAgreed(saved, settings, [entry])) showConsent();
  }
  return (
    <>
      {(noting || note) && (
        <textarea
          // biome-ignore lint/a11y/noAutofocus: the user asked for the field
          autoFocus={noting}
          dir="auto"
          aria-label={t('A note for the editor or writer')}
          className="field field-sizing-content mb-1"
          value={note}
          onFocus={() => setNoting(true)}
          onChange={({ target }) => type(target.value)}
        />
      )}
      <Problem text={problem ?? change.problem ?? search.problem} />
      <div className="-mx-2 flex flex-wrap">
        {!dismissed && correction && (
          <Button look="small" icon={Check} className="mx-2" onClick={() => onCorrect(entry, correction)}>
            {t('Apply the correction')}
          </Button>
        )}
        {!dismissed && standingOf(entry) === 'unreadable' && (
          <FilesButton
            icon={Paperclip}
            accept={SOURCE_FILES}
            onFiles={(chosen) => {
              onSource(chosen);
              showConsent();
            }}
          >
            {t('Add a file in its place')}
          </FilesButton>
        )}
        {!dismissed && claim.urls.length === 0 && !finding?.citations.length && (
          <Button
            icon={Search}
            busy={search.busy}
            title={t('Sends the claim, or its keywords, to your search sources')}
            onClick={() => search.run(() => searchFor(open, entry))}
          >
            {search.busy
              ? t('Searching for evidence…')
              : isSearched(finding)
                ? t('Search again')
                : t('Search for evidence')}
          </Button>
        )}
        {!dismissed && finding && hasSources && (
          <Button icon={RotateCw} onClick={again}>
            {t('Check again')}
          </Button>
        )}
        {(dismissed || standingOf(entry) !== 'backed') && (
          <Button
            onClick={() => change.run(() => session.changeKnown(ownKeyOf(claim), { dismissed: !dismissed }))}
          >
            {dismissed ? t('Bring it back') : t('Dismiss')}
          </Button>
        )}
        {!noting && !note && <Button onClick={() => setNoting(true)}>{t('Add a note')}</Button>}
      </div>
    </>
  );
}
