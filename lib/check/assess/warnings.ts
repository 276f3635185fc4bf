import type { Assessment, CheckInput, Step, Warning } from '@/lib/check/schema';
import { lastStep, stepsOf } from '@/lib/check/select-steps';
import type { Judgement } from './judgement';

type Found = Pick<Assessment, 'outcome' | 'reason' | 'missing'> & Pick<Judgement, 'memoryGate' | 'findings'>;

export function isVerdict(outcome: Assessment['outcome']): outcome is 'true' | 'false' {
  return outcome === 'true' || outcome === 'false';
}

/** What must stand beside the outcome, in the order to show it. None of it changes the outcome. */
export function warningsOf(input: CheckInput, steps: Step[], found: Found, noSkill: boolean): Warning[] {
  const { outcome, reason, missing, memoryGate, findings = [] } = found;
  const signals = lastStep(steps, 'signals');
  const judged = outcome !== null && outcome !== 'error';
  const opinion = judged && reason !== 'no-claim' && signals?.opinion;
  // The paper's gate answered a third of the claims that lack context.
  const lacking = missing.length > 0 && reason !== 'needs-context' && reason !== 'no-claim';
  const unseen = signals?.media.filter((kind) => !input.image || kind !== 'image') ?? [];

  const warnings: Warning[] = [];
  if (lastStep(steps, 'context')?.failed) warnings.push({ code: 'context-unused' });
  if (noSkill && isVerdict(outcome)) warnings.push({ code: 'no-skill' });
  if (opinion) warnings.push({ code: 'opinion' });
  if (judged) warnings.push(...findings);
  if (judged && lacking) warnings.push({ code: 'needs-context' });
  if (judged && input.image) warnings.push({ code: 'picture-seen' });
  if (unseen.length > 0) warnings.push({ code: 'unseen-media', media: unseen });
  if (judged && (memoryGate === 0 || memoryGate === 1) && outcome !== String(memoryGate === 1))
    warnings.push({ code: 'overturned', gate: memoryGate });
  for (const { source, failure } of stepsOf(steps, 'search')) {
    if (failure)
      warnings.push({
        code: 'search-failed',
        failure: { ...failure, params: { ...failure.params, source } },
      });
  }
  return warnings;
}

/** A language model's verdict that cites nothing. */
export function isFromMemory({ outcome, judge, cited }: Assessment): boolean {
  return isVerdict(outcome) && judge === 'prompts' && cited.length === 0;
}
