import { relatedPassages } from '@/lib/check/assess';
import { cleanClaim } from '@/lib/check/claim';
import type { Check, Failure, Outcome, Quote } from '@/lib/check/schema';
import { lastStep, passagesOf, requestsOf, searchesOf, stepsOf } from '@/lib/check/select-steps';
import { usageOf } from '@/lib/check/usage';
import type { Checker } from '@/lib/connect/create-checker';
import { evidenceField } from '@/lib/evidence/evidence-field';
import { failureText } from '@/lib/wording/failures';
import { sourceName } from '@/lib/wording/source-names';
import { correctionText, questionOf, reasonText } from '@/lib/wording/verdict';
import { faultText, warningText } from '@/lib/wording/warnings';
import type { CheckOptions, CheckResult, Source } from './caveat';

export function errorJson(failure: Failure): { kind: string; message: string } {
  return { kind: failure.kind, message: failureText(failure) };
}

function sourceJson({ fault, ...quote }: Quote): Source {
  return {
    ...quote,
    stance: fault ? 'related' : quote.stance,
    reason: fault ? faultText(fault) : null,
    snippet: quote.snippet ?? false,
    references: quote.references ?? [],
  };
}

/** An ended check as scripts see it. `claim` is as the user gave it. */
export function checkJson(
  claim: string,
  { input, steps, assessment }: Check,
  { model }: Checker,
): CheckResult {
  const signals = lastStep(steps, 'signals');
  return {
    claim,
    outcome: assessment.outcome as Outcome,
    abstainReason: assessment.reason,
    score: assessment.score,
    explanation: assessment.explanation || (assessment.doubt && reasonText(assessment)),
    media: signals?.media ?? [],
    sources: [
      ...assessment.quotes.map(sourceJson),
      ...relatedPassages(steps, assessment).map(
        (quote): Source => ({ ...sourceJson(quote), stance: 'related' }),
      ),
    ],
    error: assessment.failure && errorJson(assessment.failure),
    basis: assessment.basis,
    warnings: assessment.warnings.map((warning) => ({
      code: warning.code,
      message: warningText(warning, assessment),
    })),
    searches: searchesOf(steps).map(({ source, queries, found, failure }) => ({
      source: sourceName(source),
      queries,
      found,
      failure: failure && failureText(failure),
    })),
    pages: stepsOf(steps, 'page').map(({ url, failure }) => ({
      url,
      failure: failure && failureText(failure),
    })),
    gate: assessment.gate,
    gateProbability: assessment.gateProbability ?? null,
    correction: correctionText(assessment),
    wrongAtMostOneIn: assessment.rule?.bound?.oneIn ?? null,
    missing: assessment.missing,
    possibility: assessment.possibility,
    question: questionOf(assessment),
    opinion: signals?.opinion ?? false,
    checkedAs: assessment.checkedAs,
    imageSeen: input.image !== null && assessment.outcome !== 'error',
    model,
    usage: usageOf(steps),
  };
}

/** Checks a claim that a program gives. */
export async function checkText(
  claim: string,
  checker: Checker,
  { context, evidence, signal }: CheckOptions = {},
): Promise<CheckResult> {
  if (typeof claim !== 'string' || typeof (context ?? '') !== 'string')
    throw new TypeError('The claim and its context must be text.');
  const given = evidenceField({ fields: { evidence } });
  return checkJson(
    claim.trim(),
    await checker.check({ claim: cleanClaim(claim), context, given }, { signal }),
    checker,
  );
}

/** What `--raw` adds. */
export function rawJson({ steps, assessment }: Check): object {
  const exchanges = requestsOf(steps).map(({ purpose, prompt, reply, failure }) => ({
    step: purpose,
    prompt,
    reply,
    failure: failure && failure.code !== assessment.failure?.code ? errorJson(failure) : undefined,
  }));
  return { exchanges, passages: passagesOf(steps) };
}
