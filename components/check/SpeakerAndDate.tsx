import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';

/** The speaker and date that the page gave. Removing either checks the claim again without it. */
export function SpeakerAndDate({ record: { id, input, assessment }, onFollowUp }: CheckProps): ReactNode {
  const { run, problem, busy } = useAction();
  const { page } = input;
  if (!page || assessment.judge === 'entailment') return null;
  const parts = [
    { part: 'speaker', label: t('Said by'), remove: t('Remove the speaker') },
    { part: 'published', label: t('Dated'), remove: t('Remove the date') },
  ] as const;
  const used = parts.filter(({ part }) => page[part]);
  // The reader's own answer may give either.
  if (used.length === 0 && input.context) return null;
  const without = (part: string): Promise<void> => {
    const rest = Object.fromEntries(Object.entries(page).filter(([key]) => key !== part));
    return ask('followUp', { id, page: rest }).then(onFollowUp);
  };
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2 text-sm">
        {used.length === 0 && <span className="text-muted">{t('No speaker or date was used.')}</span>}
        {used.map(({ part, label, remove }) => (
          <span key={part} className="inline-flex min-w-0 items-center">
            <span className="wrap-anywhere">
              <span className="text-muted">{label}</span> <bdi>{page[part]}</bdi>
            </span>
            <Button icon={X} aria-label={remove} busy={busy} onClick={() => run(() => without(part))} />
          </span>
        ))}
      </p>
      <Problem text={problem} />
    </>
  );
}
