import { X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { bracketsIn } from '@/lib/text/brackets';

interface BracketedProps {
  claim: string;
  checkedAs: string;
  /** The claim stands nearby, so each bracket gets only the word before it. */
  alone?: boolean;
  /** Called with the wording less one bracket. */
  onChange: (checkedAs: string) => void;
}

/** The claim as it was checked, with each added bracket set apart and removable. */
export function Bracketed({ claim, checkedAs, alone, onChange }: BracketedProps): ReactNode {
  const brackets = bracketsIn(claim, checkedAs) ?? [];
  const rest = checkedAs.slice(brackets.at(-1)?.end ?? 0);
  function leadTo(start: number, at: number): string {
    const words = checkedAs.slice(brackets[at - 1]?.end ?? 0, start);
    return alone ? `${at > 0 ? ' … ' : ''}${words.split(' ').at(-1)}` : words;
  }
  return (
    <bdi>
      {brackets.map(({ start, end, text }, at) => (
        <Fragment key={start}>
          {leadTo(start, at)}{' '}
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
      {alone && brackets.length > 0 ? null : rest}
    </bdi>
  );
}
