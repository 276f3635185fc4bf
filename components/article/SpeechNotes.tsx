import type { ReactNode } from 'react';
import { clockTime } from '@/lib/documents/place';
import { plural, t } from '@/lib/locale/translate';
import type { SpeechState } from '@/lib/messaging/article';
import { Notice } from '../ui/Notice';

/** What was not read of a page's recordings. */
export function SpeechNotes({ speech: { unread, gaps } }: { speech: SpeechState }): ReactNode {
  return (
    <>
      {unread && (
        <Notice role="alert">
          {unread === 'track'
            ? t(
                'The captions could not be read. Switch them on in the player and try again, or highlight a claim in a transcript.',
              )
            : t(
                'No sentence was found in the captions. Automatic ones often have no full stops. Type the claim into the popup.',
              )}
        </Notice>
      )}
      {gaps?.runsOn && <Notice>{t('Some of the captions have no full stops, and were not read.')}</Notice>}
      {gaps?.only && (
        <Notice>
          {t('The player had loaded captions from {start} to {end}. Any others were not read.', {
            start: clockTime(gaps.only[0]),
            end: clockTime(gaps.only[1]),
          })}
        </Notice>
      )}
      {gaps && gaps.others > 0 && (
        <p className="text-sm text-muted">
          {plural(
            gaps.others,
            '{count} other recording was not read. Play it, and look for claims again.',
            '{count} other recordings were not read. Play one, and look for claims again.',
          )}
        </p>
      )}
    </>
  );
}
