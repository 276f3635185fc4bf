import type { PageContext } from '@/lib/check/page-context';
import type { Failure } from '@/lib/check/schema';

/** What a page gives when its article is asked for. It has no sentences if there is none. */
export type ArticleReading =
  | {
      sentences: string[];
      about: PageContext;
      canonical?: string;
      /** The sentences that are quoted or embedded: the article's date is not theirs. */
      undated: string[];
    }
  | { tooLong: { length: number; limit: number } };

/** "Check this page" as its card shows it. A check belongs to the claim with its words. */
export interface ArticleState {
  id: string;
  /** What is under way, and how far it has come. */
  work: { stage: 'picking' | 'checking'; done: number; total: number } | null;
  /** The most check-worthy first. */
  quotes: string[];
  /** Some were chosen by the plain rule, and not by the model. */
  pickedPlainly: boolean;
  /** Not all of the article was read. */
  partial: boolean;
  failure: Failure | null;
}
