import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { OWN_VERDICTS } from '@/lib/storage/annotation';
import type { CheckRecord } from '@/lib/storage/check-record';
import { withReviews } from '@/lib/storage/history';
import { CopyForEditor } from '../history/CopyForEditor';
import { ReviewForm } from '../history/ReviewForm';
import { useFromHistory } from '../stores/use-from-history';
import { Fold } from '../ui/Fold';

/** The user's own verdict and note, and the copy that leads with them. */
export function LastWord({ record }: { record: CheckRecord }): ReactNode {
  const { value: [kept] = [] } = useFromHistory(() => withReviews([record]), record.id);
  if (!record.assessment.outcome || !record.input.claim) return null;
  const verdict = kept?.review?.verdict;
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
          <ReviewForm check={kept} />
        </Fold>
      )}
      <div className="-mx-2">
        <CopyForEditor record={record} />
      </div>
    </div>
  );
}
