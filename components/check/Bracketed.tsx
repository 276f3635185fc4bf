import { X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { bracketsIn } from '@/lib/text/brackets';

interface BracketedProps {
  claim: string;
  checkedAs: string;
  /** Called with the wording less one bracket. */
  onChange: (checkedAs: string) => void;
}

/** The claim as it was checked, with each added bracket set apart and removable. */
export function Bracketed({ claim, checkedAs, onChange }: BracketedProps): ReactNode {
  const brackets = bracketsIn(claim, checkedAs) ?? [];
  return (
    <bdi>
      {brackets.map(({ start, end, text }, at) => (
        <Fragment key={start}>
          {checkedAs.slice(brackets[at - 1]?.end ?? 0, start)}{' '}
          <span className="rounded-md bg-sunken py-0.5 ps-1">
            [{text}]
            <button
              type="button"
              className="inline-flex size-6 items-center justify-center align-middle text-muted hover:text-ink"
              aria-label={t('Remove “{text}”', { text })}
              onClick={() => onChange(checkedAs.slice(0, start) + checkedAs.slice(end))}
            >
              <X size={12} aria-hidden />
            </button>
          </span>
        </Fragment>
      ))}
      {checkedAs.slice(brackets.at(-1)?.end ?? 0)}
    </bdi>
  );
}
