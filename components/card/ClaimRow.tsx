import { ChevronRight, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { headline } from '@/lib/wording/verdict';
import { chiefWarnings } from '@/lib/wording/warnings';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';

interface ClaimRowProps {
  claim: string;
  /** Missing for a claim that has not been checked. */
  record?: CheckRecord;
  warning?: string;
  /** Takes the focus, for a reader who comes back from this claim. */
  focused?: boolean;
  onOpen: () => void;
}

export function ClaimRow({ claim, record, warning, focused, onOpen }: ClaimRowProps): ReactNode {
  const assessment = record?.assessment;
  const warnings = [warning, ...(assessment ? chiefWarnings(assessment) : [])].filter(Boolean).join(' ');
  return (
    <li>
      <button
        type="button"
        // biome-ignore lint/a11y/noAutofocus: the focus returns to where the reader left the list
        autoFocus={focused}
        className="flex w-full items-start gap-2 py-2 text-start"
        onClick={onOpen}
      >
        <span className="mt-0.5">
          {assessment ? (
            <OutcomeIcon assessment={assessment} size={16} />
          ) : (
            <CircleDashed size={16} className="text-muted" aria-hidden />
          )}
        </span>
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span dir="auto" className="line-clamp-3 font-serif">
            {claim}
          </span>
          <span className={`block text-sm font-medium ${assessment ? toneOf(assessment) : 'text-muted'}`}>
            {assessment ? headline(assessment) : t('Not checked')}
          </span>
          {warnings && <span className="block text-xs text-warn">{warnings}</span>}
        </span>
        <ChevronRight size={16} className="mt-0.5 shrink-0 text-muted" aria-hidden />
      </button>
    </li>
  );
}
