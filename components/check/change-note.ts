import type { Check } from '@/lib/check/schema';
import { passagesOf, sinceSteer, steersOf, stepsOf } from '@/lib/check/select-steps';
import type { Steer } from '@/lib/check/steer';
import { msg, t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { failureText } from '@/lib/wording/failures';
import { steerText } from '@/lib/wording/steering';
import { headline } from '@/lib/wording/verdict';

/** What came of the last search or source, if it brought nothing. */
function emptyHanded({ steps, assessment }: Check, steer: Steer): string | null {
  const recent = sinceSteer(steps);
  const unread = 'url' in steer && stepsOf(recent, 'page')[0]?.failure;
  if (unread) return failureText(unread);
  if (steer.action === 'set-aside' || steer.action === 'ask') return null;
  if (steer.action === 'bring-back')
    return passagesOf(steps).some(({ text }) => text.startsWith(steer.text))
      ? null
      : t('The search did not find it again.');
  const searches = stepsOf(recent, 'search');
  if (searches.length > 0 && searches.every(({ failure }) => failure)) return t('The search failed.');
  if (steer.action !== 'other-side')
    return passagesOf(recent).length > 0 ? null : t('Nothing new was found.');
  const other = steer.against === 'true' ? 'contradicts' : 'supports';
  const found =
    assessment.outcome !== steer.against || assessment.quotes.some(({ stance }) => stance === other);
  return found ? null : t('Nothing was found against this verdict. That is no further evidence for it.');
}

export const CAUSES: Record<Exclude<NonNullable<CheckRecord['before']>['cause'], 'steer'>, string> = {
  again: msg('You checked it again.'),
  context: msg('You changed its context or wording.'),
  evidence: msg('You changed your evidence.'),
  search: msg('You asked for a search.'),
  picture: msg('You changed the picture that the model sees.'),
};

// The card shows these steps' words elsewhere.
const SHORT: Partial<Record<Steer['action'], string>> = {
  ask: msg('You asked a question.'),
  'set-aside': msg('You set a passage aside.'),
  'bring-back': msg('You brought a passage back.'),
};

/** One line on what the reader last did, and what the verdict was before if that changed it. */
export function changeNote(record: CheckRecord): string | null {
  const { before, assessment, steps } = record;
  if (!before || !assessment.outcome) return null;
  const blocked = before.blocked && t('You blocked {site}.', { site: before.blocked.site });
  if (before.outcome === 'error' || assessment.outcome === 'error') return blocked ?? null;
  const steer = before.cause === 'steer' ? steersOf(steps).at(-1) : undefined;
  const short = steer && SHORT[steer.action];
  const changed = before.outcome !== assessment.outcome;
  if (!changed && before.cause === 'again' && !blocked) return null;
  return [
    changed &&
      t('Changed from “{headline}”.', { headline: headline({ ...assessment, ...before, missing: [] }) }),
    before.cause === 'steer'
      ? steer && (short ? t(short) : steerText(steer))
      : (blocked ?? t(CAUSES[before.cause])),
    steer && emptyHanded(record, steer),
  ]
    .filter(Boolean)
    .join(' ');
}
