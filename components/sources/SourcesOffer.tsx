import { BookOpenCheck } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { t } from '@/lib/locale/translate';
import type { SourcesState } from '@/lib/messaging/sources';
import { PageAccess } from '../card/shell-link';
import { Button } from '../ui/Button';

export interface SourcesProps {
  sources: SourcesState;
  refocus: () => void;
}

/** The suggested step of a highlight that cites sources. Once taken, it leads back to the findings. */
export function SourcesOffer({ sources: { sentences, work }, refocus }: SourcesProps): ReactNode {
  const link = use(PageAccess);
  const hasBegun = work !== null || sentences.some(({ finding }) => finding);
  function take(): void {
    refocus();
    if (hasBegun) link?.page.showSources(true);
    else link?.page.checkSources(sentences.map(({ key }) => key));
  }
  return (
    <div>
      <Button look="small" icon={BookOpenCheck} onClick={take}>
        {hasBegun ? t('Show what its sources say') : t('Check against its sources')}
      </Button>
      {!hasBegun && (
        <p className="mt-1 text-xs text-muted">{t('Reads the pages that it cites. It needs no key.')}</p>
      )}
    </div>
  );
}
