import {
  CircleCheck,
  CircleQuestionMark,
  CircleSlash,
  CircleX,
  LoaderCircle,
  type LucideIcon,
  MessageCircle,
  Settings,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckResult } from '@/lib/check/result';
import { isScoredOpinion } from '@/lib/check/wording';

function lookOf(result: CheckResult): [LucideIcon, string] {
  const { outcome, error } = result;
  if (isScoredOpinion(result)) return [MessageCircle, 'text-ink'];
  if (outcome === 'true') return [CircleCheck, 'text-true'];
  if (outcome === 'false') return [CircleX, 'text-false'];
  if (outcome === 'abstain') return [CircleQuestionMark, 'text-ink'];
  if (error?.kind === 'cancelled') return [CircleSlash, 'text-muted'];
  if (error?.kind === 'not-configured') return [Settings, 'text-accent'];
  return error ? [TriangleAlert, 'text-warn'] : [LoaderCircle, 'text-muted'];
}

export function toneOf(result: CheckResult): string {
  return lookOf(result)[1];
}

export function OutcomeIcon({ result, size }: { result: CheckResult; size: number }): ReactNode {
  const [Icon, tone] = lookOf(result);
  return (
    <Icon
      size={size}
      aria-hidden
      className={`shrink-0 ${tone} ${result.outcome ? '' : 'motion-safe:animate-spin'}`}
    />
  );
}
