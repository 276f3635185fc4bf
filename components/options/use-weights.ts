import { useEffect, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { ask } from '@/lib/messaging/client';
import { unloadWorker } from '@/lib/on-device/channel';
import { bytesHeld } from '@/lib/on-device/download';
import { DOWNLOADS, type DownloadName, type DownloadRequest } from '@/lib/on-device/download-requests';
import { HUB_HOSTS, sizeOf } from '@/lib/on-device/model-files';
import { deleteModel, modelStore } from '@/lib/storage/weights-store';
import { failureText } from '@/lib/wording/failures';
import { useDownloads } from '../stores/downloads';
import { announceSettings, useSettings } from '../stores/settings-store';
import { requestAccess } from './host-access';

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export interface Weights {
  /** In bytes, for all of its models together. */
  size: number;
  held: number;
  /** Its first model is whole. The others only help. */
  ready: boolean;
  /** A fraction of 1, or null while nothing is being downloaded. */
  share: number | null;
  secondsLeft: number | null;
  problem: string | null;
  /** Must be called from a click. Resolves once the download has begun. */
  fetch(thenUse?: DownloadRequest['thenUse']): Promise<void>;
  cancel(): void;
  remove(): Promise<void>;
}

export function useWeights(name: DownloadName): Weights {
  const models = DOWNLOADS[name];
  const [held, setHeld] = useState<number[]>([]);
  const [refused, setRefused] = useState(false);
  const { share = null, secondsLeft = null, failure } = useDownloads((all) => all[name]) ?? {};
  const { settings } = useSettings();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the settings are read anew whenever a download ends or is removed
  useEffect(
    () => void Promise.all(models.map((model) => bytesHeld(model, modelStore))).then(setHeld),
    [models, settings],
  );

  const fetch: Weights['fetch'] = async (thenUse) => {
    const begin = (): Promise<void> => ask('download', { name, thenUse });
    // The hub answers without the permission, and a mirror may not.
    requestAccess(...HUB_HOSTS).then((granted) => {
      setRefused(!granted);
      if (granted && useDownloads.getState()[name]?.failure?.kind === 'network') begin();
    });
    await begin();
  };
  async function remove(): Promise<void> {
    unloadWorker();
    await Promise.all(models.map(deleteModel)).finally(announceSettings);
  }
  const needsAccess =
    refused &&
    failure?.kind === 'network' &&
    t(
      'Caveat was not allowed to reach huggingface.co, which may be the cause. Allow it when the browser asks.',
    );
  return {
    size: sum(models.map(sizeOf)),
    held: sum(held),
    ready: models.slice(0, 1).every((model) => held[0] === sizeOf(model)),
    share,
    secondsLeft,
    problem: failure ? [failureText(failure), needsAccess].filter(Boolean).join(' ') : null,
    fetch,
    cancel: () => void ask('cancelDownload', { name }),
    remove,
  };
}
