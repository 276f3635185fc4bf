import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import type { DownloadName } from '@/lib/on-device/download-requests';
import { megabytes } from '@/lib/on-device/model-files';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { DownloadProgress } from './DownloadProgress';
import { useWeights } from './use-weights';

interface OptionalModelProps {
  name: DownloadName;
  title: string;
  about: string;
}

/** A model that is used from the moment it is downloaded. */
export function OptionalModel({ name, title, about }: OptionalModelProps): ReactNode {
  const weights = useWeights(name);
  const { run, problem } = useAction();
  const { size, held, share } = weights;
  return (
    <fieldset className="space-y-1.5">
      <legend className="font-medium">{title}</legend>
      <p className="text-sm text-muted">{about}</p>
      <DownloadProgress weights={weights} />
      {share === null && (
        <div className="flex flex-wrap items-center gap-2">
          {held < size ? (
            <Button look="outline" icon={Download} onClick={() => run(() => weights.fetch())}>
              {t('Add it: {size} MB from huggingface.co', { size: megabytes(size - held) })}
            </Button>
          ) : (
            <p className="text-sm">{t('Downloaded.')}</p>
          )}
          {held > 0 && (
            <Button icon={Trash2} onClick={() => run(weights.remove)}>
              {t('Remove it ({size} MB)', { size: megabytes(held) })}
            </Button>
          )}
        </div>
      )}
      <Problem text={problem} />
    </fieldset>
  );
}
