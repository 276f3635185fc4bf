import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { type Entry, standingOf } from '@/lib/review/standing';
import type { SavedReview } from '@/lib/storage/saved-reviews';
import { changeEntry, changeNote, checkEntries } from '../stores/review-store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { useSharedText } from '../ui/use-shared-text';

export function FindingControls({ saved, entry }: { saved: SavedReview; entry: Entry }): ReactNode {
  const { claim, dismissed } = entry;
  const {
    text: note,
    type,
    problem,
  } = useSharedText(entry.note ?? '', (base, typed) => changeNote(saved, claim, base, typed));
  const [noting, setNoting] = useState(false);
  const [change, search] = [useAction(), useAction()];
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
        {claim.urls.length === 0 && !entry.finding?.citations.length && !dismissed && (
          <Button
            icon={Search}
            busy={search.busy}
            title={t('Sends the claim, or its keywords, to your search sources')}
            onClick={() => search.run(() => checkEntries(saved, [entry], {}))}
          >
            {search.busy ? t('Searching for evidence…') : t('Search for evidence')}
          </Button>
        )}
        {(dismissed || standingOf(entry) !== 'backed') && (
          <Button onClick={() => change.run(() => changeEntry(saved, claim, { dismissed: !dismissed }))}>
            {dismissed ? t('Bring it back') : t('Dismiss')}
          </Button>
        )}
        {!noting && !note && <Button onClick={() => setNoting(true)}>{t('Add a note')}</Button>}
      </div>
    </>
  );
}
