import * as z from 'zod/mini';
import { msg, t } from '@/lib/locale/translate';
import { answersIn, citedSides } from './assess/answers';
import { checkSchema } from './schema';

// The migration of checks that 0.1.0 and 0.2.0 stored. It goes by their shape, and never assesses them again.

// biome-ignore lint/suspicious/noExplicitAny: what it returns is parsed
type Stored = any;

const REWRITE_FAULTS: Record<string, string> = {
  none: msg('the model gave none'),
  number: msg('it changed a number'),
  negation: msg('it changed a negation'),
  meaning: msg('it changed the meaning'),
};

function upgradeAssessment(assessment: Stored): Stored {
  if (!Array.isArray(assessment?.warnings)) return assessment;
  const warnings = assessment.warnings.map((warning: Stored) => {
    if (warning?.code === 'retold')
      return { code: 'text', text: t('A source only retells this claim, which is no evidence for it.') };
    const reason = warning?.code === 'context-unused' && REWRITE_FAULTS[warning.fault];
    return reason
      ? {
          code: 'text',
          text: t('The claim was checked as it stands. No rewrite was used, because {reason}.', {
            reason: t(reason),
          }),
        }
      : warning;
  });
  return { ...assessment, warnings };
}

/** A round's readings become one step, in which a later reading of the same text replaces an earlier one. */
function upgradeSteps(old: Stored[]): Stored[] {
  const steps: Stored[] = [];
  const last = (holds: (step: Stored) => boolean): Stored => steps.findLast(holds);
  for (const step of old) {
    if (step.type === 'reading') {
      const { supports, contradicts, mismatches = [], numbers, part, cautions, hedge, model } = step;
      const { passages = [] } = last(({ type }) => type === 'passages') ?? {};
      const own: Stored[] = numbers.map((number: number) => passages[number - 1] ?? {});
      const relevance = Math.max(...own.map((passage) => passage.relevance ?? 0), -Number.MAX_VALUE);
      const source = own[0]?.url ?? own[0]?.title;
      if (steps.at(-1)?.type !== 'observations')
        steps.push({ type: 'observations', observations: [], model });
      const { observations } = steps.at(-1);
      const at = observations.findIndex(
        (one: Stored) => `${one.numbers}` === `${numbers}` && one.part === part,
      );
      observations[at < 0 ? observations.length : at] = {
        numbers,
        part,
        chances: { supports, contradicts },
        // Both kept a text from giving support.
        cautions: cautions.map((code: string) => (code === 'retold' ? 'asked' : code)),
        mismatches,
        hedge,
        relevance,
        source,
      };
    } else if (step.type === 'citations') {
      const { citations, score } = answersIn(steps);
      const sides = citedSides(citations, score);
      const observations = step.checks.map((check: Stored) => ({
        ...check,
        cited: check.numbers.length > 1 ? 'supports' : sides.get(check.numbers[0]),
      }));
      steps.push({ type: 'observations', observations });
    } else if (step.type === 'correction') {
      // Only one that its quote bore out was stored.
      steps.push({
        observations: [{ numbers: [0], cited: 'supports', chances: null, cautions: [], mismatches: [] }],
        ...step,
      });
    } else if (step.type === 'context') steps.push({ failed: step.fault === 'failed', ...step });
    else steps.push(step.purpose === 'rewrite' ? { ...step, purpose: 'resolve' } : step);
  }
  return steps;
}

/** What is damaged comes back as it is, for the schema to refuse. */
export function upgradeCheck(check: Stored): unknown {
  try {
    return { ...check, steps: upgradeSteps(check.steps), assessment: upgradeAssessment(check.assessment) };
  } catch {
    return check;
  }
}

/** Reads what any release stored. */
export const storedCheckSchema = z.pipe(z.transform(upgradeCheck), checkSchema);
