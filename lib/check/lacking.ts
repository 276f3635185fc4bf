import type { CheckResult, Diagnosis } from './result';
import type { AbstainReason } from './verdict';

/** What the claim still lacks. The model's word, where it gave one, wins over the signals. */
export function gapsOf({ diagnosis, signals, context }: CheckResult): Diagnosis['missing'] {
  if (diagnosis?.possibility === 'possible') return [];
  if (diagnosis) return diagnosis.missing.length > 0 ? diagnosis.missing : [signals.missing[0] ?? 'subject'];
  // The reader has answered, and the signals cannot read the answer.
  return context ? signals.missing.filter((gap) => gap === 'claim') : signals.missing;
}

/** Why the gate was unsure, as far as is known. */
export function unsureReason(result: CheckResult): AbstainReason {
  const gaps = gapsOf(result);
  if (gaps.includes('claim')) return 'no-claim';
  const unseen = result.signals.media.length > 0 && !result.image;
  return gaps.length > 0 || unseen ? 'needs-context' : 'uncertain';
}

/** Whether more context is a sensible next step. */
export function wantsContext(result: CheckResult): boolean {
  if (!result.outcome || result.outcome === 'error' || result.weighing) return false;
  const gaps = gapsOf(result);
  return !gaps.includes('claim') && (gaps.length > 0 || result.outcome === 'abstain');
}
