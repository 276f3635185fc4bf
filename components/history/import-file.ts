import { ask } from '@/lib/messaging/client';
import type { ImportCounts } from '@/lib/storage/history';

export async function importFile(file: Blob): Promise<ImportCounts> {
  const url = URL.createObjectURL(file);
  return ask('importHistory', { url }).finally(() => URL.revokeObjectURL(url));
}
