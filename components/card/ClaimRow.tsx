import { ChevronRight, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import type { CheckRecord } from '@/lib/storage/check-record';
import { headline } from '@/lib/wording/verdict';
import { chiefWarnings } from '@/lib/wording/warnings';
import { OutcomeIcon, toneOf } from '../check/OutcomeIcon';

interface RowProps {
  claim: string;
  /** When it is said, and by whom. */
  place?: string;
  icon?: ReactNode;
  status: string;
  /** The class that colours the status. */
  tone?: string;
  warning?: string;
  /** Takes the focus, for a reader who comes back from this claim. */
  focused?: boolean;
  onOpen: () => void;
}

export function Row({
  claim,
  place,
  icon,
  status,
  tone = 'text-muted',
  warning,
  focused,
  onOpen,
}: RowProps): ReactNode {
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
          {icon ?? <CircleDashed size={16} className="text-muted" aria-hidden />}
        </span>
        <span className="min-w-0 flex-1 wrap-anywhere">
          {place && <span className="block text-xs text-muted tabular-nums">{place}</span>}
          <span dir="auto" className="line-clamp-3 font-serif">
            {claim}
          </span>
          <span className={`block text-sm font-medium ${tone}`}>{status}</span>
          {warning && <span className="block text-xs text-warn">{warning}</span>}
        </span>
        <ChevronRight size={16} className="mt-0.5 shrink-0 text-muted" aria-hidden />
      </button>
    </li>
  );
}

interface ClaimRowProps extends Omit<RowProps, 'icon' | 'status' | 'tone'> {
  /** Missing for a claim that has not been checked. */
  record?: CheckRecord;
}

export function ClaimRow({ record, warning, ...row }: ClaimRowProps): ReactNode {
  const assessment = record?.assessment;
  if (!assessment) return <Row {...row} status={t('Not checked')} warning={warning} />;
  return (
    <Row
      {...row}
      icon={<OutcomeIcon assessment={assessment} size={16} />}
      status={headline(assessment)}
      tone={toneOf(assessment)}
      warning={[warning, ...chiefWarnings(assessment)].filter(Boolean).join(' ')}
    />
  );
}
