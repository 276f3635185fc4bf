import { Check, CircleStop, Copy, RotateCw, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { maySplit } from '@/lib/text/may-split';
import { summary } from '@/lib/wording/summary';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { useCopy } from '../ui/use-copy';
import type { CheckProps } from './check-props';
import { SettingsButton } from './SettingsButton';
import { Waited } from './Waited';

export function Actions({ record, onFollowUp }: CheckProps): ReactNode {
  const { id, input, assessment } = record;
  const { run, problem, busy } = useAction();
  const { copy, copied, problem: notCopied } = useCopy();
  const kind = assessment.failure?.kind;
  const mend = assessment.doubt === 'language' ? 'language' : kind;
  if (kind === 'invalid-input' && !input.image) return null;

  const text = async (): Promise<string> =>
    [summary(record, record.model), record.page && (await ask('shareAddress', { id }))]
      .filter(Boolean)
      .join('\n');
  const again = async (): Promise<void> => {
    if (!busy) onFollowUp(await ask('again', { id }));
  };
  const split = async (): Promise<void> => (await ask('split', { id })).forEach(onFollowUp);
  return (
    // While the text streams in, the way to stop it stays in view.
    <div className={`space-y-2 ${assessment.outcome ? '' : 'sticky bottom-0 bg-surface'}`}>
      <Problem text={problem ?? notCopied} />
      <div className="-mx-2 flex flex-wrap items-center gap-x-1">
        {mend && <SettingsButton kind={mend} className="ms-2" />}
        {assessment.outcome ? (
          <>
            <Button key="again" busy={busy} icon={RotateCw} onClick={() => run(again)}>
              {t('Check again')}
            </Button>
            <Button icon={copied ? Check : Copy} onClick={({ currentTarget }) => copy(text, currentTarget)}>
              {copied ? t('Copied') : t('Copy')}
            </Button>
            {!kind && !record.splitFrom && !record.article && maySplit(input.claim) && (
              <Button icon={Split} busy={busy} onClick={() => run(split)}>
                {busy ? t('Splitting…') : t('Split into claims')}
              </Button>
            )}
          </>
        ) : (
          <Button
            key="cancel"
            icon={CircleStop}
            onClick={() => run(() => ask('cancel', { id }).then((earlier) => earlier && onFollowUp(earlier)))}
          >
            {t('Cancel')}
          </Button>
        )}
        {!assessment.outcome && <Waited since={record.createdAt} />}
      </div>
    </div>
  );
}
