import type { CitedPage } from '@/lib/check/interfaces';
import type { Check, Document, Failure, Passage } from '@/lib/check/schema';
import type { Misquote } from './quotations';

export type Support = 'backed' | 'partly' | 'contradicted' | 'not-found' | 'unreadable';

/** What a model made of a sentence and the pages that it cites. */
export interface Reading {
  check: Check;
  support: Support;
  /** Those that it rests on, the most telling first. */
  passages: Passage[];
  /** The words of the sentence that are not borne out. */
  part?: string;
  /** The passages have nearly all of its words, and the model found nothing against it, but was not sure of it. */
  byWording?: boolean;
  /** The word, such as "allegedly", with which the page says what the sentence states as fact. */
  hedge?: string;
  /** Why it is unreadable. */
  failure?: Failure;
}

export interface Citation extends Omit<Reading, 'check' | 'passages'> {
  /** As the draft gives it. */
  url: string;
  /** Each with a link that opens it. */
  quotes: { text: string; link: string }[];
  misquotes: Misquote[];
}

export interface Finding {
  /** Against all of its readable pages together. Null if it has none. */
  check: Check | null;
  citations: Citation[];
  /** Its pages together bear it out. */
  backed: boolean;
}

export const asDocument = ({ text, title, url, date }: CitedPage): Document => ({ text, title, url, date });

/** Null if it is damaged. */
export const readFinding = (value: unknown): Finding | null => value as Finding;
