import { type ReactNode, useId } from 'react';
import type { ErrorBound } from '@/lib/check/error-bound';
import { t } from '@/lib/locale/translate';
import { describeOffer } from '@/lib/research/describe-offer';
import type { RateOffer } from '@/lib/research/metrics/learn-then-test';
import { rateName } from '@/lib/wording/error-rate';

interface RateChoiceProps {
  offers: RateOffer[];
  chosen: ErrorBound | undefined;
  onChange: (bound: ErrorBound | undefined) => void;
}

export function RateChoice({ offers, chosen, onChange }: RateChoiceProps): ReactNode {
  const group = useId();
  const choices = [
    {
      oneIn: undefined,
      bound: undefined,
      name: t('No set rate'),
      about: t('The two prompts decide, as in the test.'),
    },
    ...offers.map((offer) => ({ ...offer, name: rateName(offer.oneIn), about: describeOffer(offer) })),
  ];
  return (
    <fieldset className="space-y-2">
      <legend className="font-medium">{t('How often may a verdict be wrong?')}</legend>
      {choices.map(({ oneIn, bound, name, about }) => (
        <label key={name} className="flex items-start gap-2">
          <input
            type="radio"
            name={group}
            className="mt-1 size-4 shrink-0 accent-accent"
            disabled={bound === null && oneIn !== chosen?.oneIn}
            checked={oneIn === chosen?.oneIn}
            onChange={() => onChange(bound ?? undefined)}
          />
          <span>
            {name} <span className="block text-sm text-muted">{about}</span>
          </span>
        </label>
      ))}
      <p className="text-sm text-muted">
        {t(
          'A rate holds for “Likely true” and “Likely false” each, with 90% confidence, on claims like those tested.',
        )}
      </p>
    </fieldset>
  );
}
