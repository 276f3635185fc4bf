import { type ReactNode, useMemo } from 'react';
import { t } from '@/lib/locale/translate';
import type { Statement } from '@/lib/research/datasets/dataset';
import type { Task } from '@/lib/spreadsheet/check-table';
import type { Setup } from '@/lib/storage/from-settings';
import { Estimate } from '../model-test/Estimate';
import { Notice } from '../ui/Notice';

/** What these checks will send and cost. */
export function Cost({ tasks, setup }: { tasks: Task[]; setup: Setup }): ReactNode {
  const { model, options } = setup.checker;
  const statements = useMemo(
    () =>
      tasks.map(
        ({ claim: { claim, context, given } }): Statement => ({
          id: '',
          statement: claim,
          label: 'true',
          possibility: null,
          context: context ?? null,
          evidence: given ?? [],
        }),
      ),
    [tasks],
  );
  const lacksEvidence =
    !options.languageModel &&
    options.searchMode === 'off' &&
    statements.every(({ evidence }) => evidence.length === 0);
  return (
    <div className="space-y-2 rounded-md bg-sunken p-3">
      <Estimate setup={setup} statements={statements} withColumn />
      <p className="text-sm text-muted">
        {t(
          '{model} is given the claims, and any columns for context, speaker, date and evidence. Your other columns stay here.',
          { model },
        )}
      </p>
      {lacksEvidence && (
        <Notice>
          {t(
            'The on-device checker needs evidence. Switch searching on in the settings, or add an “evidence” column.',
          )}
        </Notice>
      )}
      {tasks.some(({ claim }) => claim.page?.published?.includes(' or ')) && (
        <Notice>
          {t(
            'The dates do not show whether the day or the month comes first, so the model is given both. Write them as YYYY-MM-DD.',
          )}
        </Notice>
      )}
    </div>
  );
}
