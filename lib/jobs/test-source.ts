import { toError } from '@/lib/check/errors';
import { askSource } from '@/lib/check/search';
import { SOURCES } from '@/lib/evidence/catalog';
import { createSource } from '@/lib/evidence/sources';
import { EXTENSION, loadSetup, sourceIn } from '@/lib/storage/from-settings';
import { loadSettings } from '@/lib/storage/settings';

/** Runs one real search, and gives the number of results. It needs no model, unless it is the model's own. */
export async function testSource(id: string): Promise<number> {
  const info = SOURCES.find((source) => source.id === id);
  if (!info) throw new Error('There is no such source.');
  const { url } = sourceIn(await loadSettings(), info);
  const checker = (await loadSetup().catch(() => null))?.checker;
  const provider = checker?.endpoint ? { endpoint: checker.endpoint, model: checker.model } : null;
  const { step } = await askSource(
    createSource(info, { url, key: await EXTENSION.sourceKey(info, url) }, provider),
    {
      text: 'The Great Wall of China is visible from space.',
      language: 'en',
      signal: new AbortController().signal,
    },
  );
  if (step.failure) throw toError(step.failure);
  return step.found;
}
