import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { OWN_VERDICTS } from '@/lib/storage/annotation';
import type { CheckRecord } from '@/lib/storage/check-record';
import { withThreads } from '@/lib/storage/own-word';
import { AnnotationForm } from '../history/AnnotationForm';
import { CopyForEditor } from '../history/CopyForEditor';
import { useFromHistory } from '../stores/use-from-history';
import { Fold } from '../ui/Fold';

/** The user's own verdict and note, and the copy that leads with them. */
export function LastWord({ record }: { record: CheckRecord }): ReactNode {
  const { value: [kept] = [] } = useFromHistory(() => withThreads([record]), record.id);
  if (!record.input.claim || (!record.assessment.outcome && !record.previousId)) return null;
  const verdict = kept?.annotation?.verdict;
  return (
    <div className="space-y-1 border-t border-line pt-2">
      {kept && !record.private && !record.unsaved && (
        <Fold
          title={
            verdict
              ? t('My verdict: {verdict}', { verdict: t(OWN_VERDICTS[verdict]) })
              : t('Add my verdict or a note')
          }
        >
          <AnnotationForm check={{ ...kept, record }} />
        </Fold>
      )}
      <div className="-mx-2">
        <CopyForEditor record={record} />
      </div>
    </div>
  );
}
