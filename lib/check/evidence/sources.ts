import { linkTo, webUrl } from './links';
import type { Evidence, Passage, Stance } from './types';

/** What a reader is shown. All of it but `stance` comes from the retrieved text, and none from the model. */
export interface Source {
  number: number;
  url: string | null;
  /** `url`, made to land on the quote. */
  link: string | null;
  title: string | null;
  publisher: string | null;
  date: string | null;
  quote: string | null;
  stance: Stance | null;
  rating: string | null;
  sameClaim: boolean;
  sameSite: boolean;
  unverified: boolean;
}

export function toSource(passage: Passage, number: number, stance: Stance | null = null): Source {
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
  };
}

/** The cited passages, and any published fact-check of the same claim, cited or not. */
export function sourcesOf(evidence: Evidence | null): Source[] {
  return (evidence?.passages ?? []).flatMap((passage, index) => {
    const citation = evidence?.citations.find(({ number }) => number === index + 1);
    return citation || passage.sameClaim ? [toSource(passage, index + 1, citation?.stance)] : [];
  });
}
