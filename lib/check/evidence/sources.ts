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

export function webUrl(url: string | undefined): string | null {
  return url && /^https?:\/\//i.test(url) && URL.canParse(url) ? url : null;
}

/** A link with a text fragment, which scrolls to the text and marks it. */
export function linkTo(url: string, text: string): string {
  const words = text.split(' ');
  const ends = words.length > 10 ? [words.slice(0, 4), words.slice(-4)] : [words];
  const encoded = ends.map((end) => encodeURIComponent(end.join(' ').toWellFormed()).replaceAll('-', '%2D'));
  const address = url.split(':~:')[0] as string;
  return `${address}${address.includes('#') ? '' : '#'}:~:text=${encoded.join(',')}`;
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
