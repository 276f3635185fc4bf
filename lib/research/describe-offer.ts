import { t, wholePercent } from '@/lib/locale/translate';
import type { RateOffer } from './metrics/learn-then-test';

/** What choosing this rate would mean, or what it lacks. */
export function describeOffer({ bound, moreClaims }: RateOffer): string {
  return [
    bound
      ? t('It would answer about {share} of claims.', { share: wholePercent(bound.answers) })
      : t('This test cannot support that rate.'),
    bound?.least.true === null && t('It would never say “Likely true”.'),
    bound?.least.false === null && t('It would never say “Likely false”.'),
    moreClaims !== null && t('About {count} more claims might change that.', { count: moreClaims }),
    !bound && moreClaims === null && t('More claims are unlikely to change that.'),
  ]
    .filter(Boolean)
    .join(' ');
}
