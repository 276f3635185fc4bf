import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { ON_DEVICE } from '@/lib/models/presets';
import { megabytes } from '@/lib/on-device/model-files';
import { chooseOnDevice } from '@/lib/storage/choose-on-device';
import type { Settings } from '@/lib/storage/settings';
import { onDeviceRecord } from '@/lib/wording/on-device-record';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { Choice } from './Choice';
import { DownloadProgress } from './DownloadProgress';
import { OptionalModel } from './OptionalModel';
import { useWeights } from './use-weights';

export function OnDeviceChoice({ settings }: { settings: Settings }): ReactNode {
  const [checker, multilingual] = [useWeights('checker'), useWeights('multilingual')];
  const { run, problem } = useAction();
  const inUse = settings.provider === ON_DEVICE;
  const { ready, held, size } = checker;

  // The checker works without the ranking model, which only a click on a size may fetch.
  const choose = (): Promise<void> =>
    ready
      ? changeSettings((stored) => chooseOnDevice(stored, true))
      : checker.fetch({ from: settings.provider, withSearch: true });
  async function remove(): Promise<void> {
    await checker.remove();
    await changeSettings(({ provider }) => (provider === ON_DEVICE ? { provider: '' } : {}));
  }

  const fresh =
    held === 0
      ? t('Download {size} MB and try it', { size: megabytes(size - held) })
      : t('Resume the download');
  return (
    <Choice
      title={t('On this device, with no key')}
      about={`${t('A small model compares an English claim with sentences from Wikipedia, and quotes the ones that decide it.')} ${onDeviceRecord()}`}
      inUse={inUse && ready}
    >
      <DownloadProgress weights={checker} />
      {checker.share === null && (
        <div className="flex flex-wrap items-center gap-2">
          {!(inUse && ready) && (
            <Button look="outline" icon={ready ? undefined : Download} onClick={() => run(choose)}>
              {ready ? t('Use the on-device checker') : fresh}
            </Button>
          )}
          {held > 0 && (
            <Button icon={Trash2} onClick={() => run(remove)}>
              {t('Delete the download ({size} MB)', { size: megabytes(held) })}
            </Button>
          )}
        </div>
      )}
      <Problem text={problem} />
      {!(inUse && ready) && (
        <p className="text-sm text-muted">
          {t(
            'The download comes from huggingface.co, once. Choosing this also switches on searching: Wikipedia is sent a few keywords from each claim.',
          )}
        </p>
      )}
      {(inUse || multilingual.held > 0) && (
        <OptionalModel
          name="multilingual"
          title={t('Other languages')}
          about={`${t('A second model reads claims in French, German and other languages.')} ${onDeviceRecord(true)}`}
        />
      )}
    </Choice>
  );
}
