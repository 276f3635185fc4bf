import { today } from '@/lib/locale/today';
import { t } from '@/lib/locale/translate';
import { acceptedSources, type KeptCheck, OWN_VERDICTS, type OwnVerdict } from '@/lib/storage/annotation';
import type { Settings } from '@/lib/storage/settings';
import { shareLink } from './share-link';

const SCALE: OwnVerdict[] = ['false', 'mostly-false', 'half-true', 'mostly-true', 'true'];

export type JudgedCheck = KeptCheck & { annotation: { verdict: OwnVerdict } };

const isJudged = (check: KeptCheck): check is JudgedCheck => Boolean(check.annotation?.verdict);

const statementOf = ({ record: { input, assessment } }: KeptCheck): string =>
  assessment.checkedAs ?? input.claim;

const givenAt = ({ annotation }: JudgedCheck): number => annotation.verdictAt ?? annotation.updatedAt;

/** A claim that was judged on two pages is given once, with its latest verdict. */
export function latestVerdicts(checks: KeptCheck[]): JudgedCheck[] {
  const oldestFirst = checks
    .filter(isJudged)
    .sort((a, b) => givenAt(a) - givenAt(b) || a.record.createdAt - b.record.createdAt);
  const keyOf = (check: KeptCheck): string =>
    JSON.stringify([statementOf(check), check.record.input.context]);
  return [...new Map(oldestFirst.map((check) => [keyOf(check), check])).values()];
}

/** For "Test this model" and `caveat eval`. */
export function datasetFile(checks: JudgedCheck[]): Blob {
  const lines = checks.map((check) => {
    const { id, input } = check.record;
    return `${JSON.stringify({ id, statement: statementOf(check), label: check.annotation.verdict, context: input.context })}\n`;
  });
  return new Blob(lines, { type: 'application/x-ndjson' });
}

/** Holds the user's verdict alone: not the model's, and not the private note. */
function claimReviewOf({ record, annotation }: JudgedCheck, settings: Settings): object {
  const reviewer = settings.reviewer.trim();
  const rank = SCALE.indexOf(annotation.verdict);
  const url = shareLink(record, settings);
  return {
    '@context': 'https://schema.org',
    '@type': 'ClaimReview',
    datePublished: today(new Date(givenAt({ record, annotation }))),
    author: reviewer ? { '@type': 'Organization', name: reviewer } : undefined,
    claimReviewed: record.assessment.checkedAs ?? record.input.claim,
    itemReviewed: {
      '@type': 'Claim',
      appearance: url ? { '@type': 'CreativeWork', url, name: record.page?.title } : undefined,
    },
    reviewRating: {
      '@type': 'Rating',
      alternateName: t(OWN_VERDICTS[annotation.verdict]),
      ...(rank >= 0 && { ratingValue: rank + 1, worstRating: 1, bestRating: SCALE.length }),
    },
    citation: acceptedSources({ record, annotation }),
  };
}

export function claimReviewFile(checks: JudgedCheck[], settings: Settings): Blob {
  const json = JSON.stringify(
    checks.map((check) => claimReviewOf(check, settings)),
    null,
    2,
  );
  // It is pasted into a script element, which a claim must not be able to close.
  return new Blob([json.replaceAll('<', '\\u003c')], { type: 'application/ld+json' });
}
