import { contextWarning, mediaWarning } from '@/lib/check/wording';
import { skillWarning } from '@/lib/evaluation/track-wording';
import type { CheckRecord } from '@/lib/storage/check-record';

/** What must stand beside a verdict wherever it is listed. */
export function warningsOn({ result, trackRecord }: CheckRecord): string[] {
  return [skillWarning(trackRecord, result), contextWarning(result), mediaWarning(result)].filter(
    (warning) => warning !== null,
  );
}
