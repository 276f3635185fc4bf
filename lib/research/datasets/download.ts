import { InputError } from '@/lib/documents/decode';
import { t } from '@/lib/locale/translate';

export async function downloadDataset(name: string, url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { credentials: 'omit', signal: AbortSignal.timeout(120_000) });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // The remedy is the same whatever the cause.
  }
  throw new InputError(
    t('{name} could not be downloaded. Save it from {url} and use that file.', { name, url }),
  );
}
