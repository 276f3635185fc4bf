import type { Diagnosis } from '@/lib/check/replies/diagnosis';
import type { Assessment, CheckInput, Step } from '@/lib/check/schema';
import { lastStep } from '@/lib/check/select-steps';
import { hasWords } from '@/lib/text/has-words';

/** What the claim still lacks. The model's word, where it gave one, wins over the signals. */
export function stillMissing(
  input: CheckInput,
  steps: Step[],
  diagnosis: Diagnosis | null,
): Assessment['missing'] {
  if (!hasWords(input.claim)) return ['claim'];
  // Only a model may find that there is nothing to check. The signals' guess is a warning.
  const signalled =
    lastStep(steps, 'signals')?.missing.filter(
      (gap) => gap !== 'claim' && !(gap === 'speaker' && input.page?.speaker),
    ) ?? [];
  if (diagnosis?.possibility === 'possible') return [];
  if (diagnosis) return diagnosis.missing.length > 0 ? diagnosis.missing : [signalled[0] ?? 'subject'];
  // The reader has answered, and the signals cannot read the answer.
  return input.context ? [] : signalled;
}
