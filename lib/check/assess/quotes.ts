import type { Assessment, Quote, Step } from '@/lib/check/schema';
import { passagesOf, stepsOf } from '@/lib/check/select-steps';
import type { Passage, Stance } from '@/lib/support/schema';
import { linkTo, webUrl } from '@/lib/text/links';
import type { Citation, Judgement } from './judgement';

export function toQuote(passage: Passage, number: number, stance: Stance | null = null): Quote {
  const url = webUrl(passage.url);
  const quote = passage.unverified ? null : passage.quote;
  return {
    number,
    url,
    link: url && quote ? linkTo(url, quote) : url,
    title: passage.title ?? null,
    publisher: passage.publisher ?? null,
    date: passage.date ?? null,
    quote,
    stance,
    rating: passage.rating ?? null,
    sameClaim: passage.sameClaim ?? false,
    sameSite: passage.sameSite ?? false,
    unverified: passage.unverified ?? false,
    ...(passage.references && { references: passage.references }),
    ...(passage.snippet && { snippet: true }),
  };
}

export function quotesOf(steps: Step[], citations: Citation[]): Quote[] {
  return passagesOf(steps).flatMap((passage, index) => {
    const citation = citations.find(({ number }) => number === index + 1);
    return citation || passage.sameClaim
      ? [
          {
            ...toQuote(passage, index + 1, citation?.stance),
            ...(citation?.fault && { fault: citation.fault }),
          },
        ]
      : [];
  });
}

export function basisOf(
  steps: Step[],
  judge: Assessment['judge'],
  { citations, gate }: Pick<Judgement, 'citations' | 'gate'>,
): Assessment['basis'] {
  const stances = citations.map(({ stance }) => stance);
  if (stances.includes('supports') && stances.includes('contradicts')) return 'sources-disagree';
  if (stances.length > 0) return 'sources';
  if (passagesOf(steps).length > 0)
    return gate === 0.5 || judge === 'entailment' ? 'nothing-found' : 'uncited';
  const searches = stepsOf(steps, 'search');
  if (searches.length > 0)
    return searches.every(({ failure }) => failure) ? 'search-failed' : 'nothing-found';
  return judge === 'entailment' ? 'no-evidence' : 'memory';
}
