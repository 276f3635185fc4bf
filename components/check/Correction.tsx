import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Assessment } from '@/lib/check/schema';
import { t } from '@/lib/locale/translate';
import { correctionText } from '@/lib/wording/verdict';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useCopy } from '../ui/use-copy';

export function Correction({ assessment }: { assessment: Assessment }): ReactNode {
  const { copy, copied, problem } = useCopy();
  if (!assessment.correction) return null;
  return (
    <div className="rounded-md bg-sunken px-2.5 pt-1 pb-2.5">
      <div className="flex items-center justify-between gap-2">
        <p className="text-xs font-medium text-muted">{t('Suggested correction')}</p>
        <Button
          className="-me-2"
          icon={copied ? Check : Copy}
          onClick={({ currentTarget }) => copy(() => correctionText(assessment) ?? '', currentTarget)}
        >
          {copied ? t('Copied') : t('Copy correction')}
        </Button>
      </div>
      <p dir="auto" className="font-serif wrap-anywhere">
        {assessment.correction.map(({ text, changed }, at) =>
          changed ? (
            // biome-ignore lint/suspicious/noArrayIndexKey: the pieces never change
            <ins key={at} className="font-semibold">
              {text}
            </ins>
          ) : (
            text
          ),
        )}
      </p>
      <Problem text={problem} />
    </div>
  );
}
