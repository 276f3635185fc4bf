import type { PageContext } from '@/lib/check/page-context';
import type { Failure } from '@/lib/check/schema';
import type { Place } from '@/lib/documents/block';

export type Recording = 'video' | 'audio';

/** The sentences of an article, or of a recording. */
export interface PageText {
  sentences: string[];
  about: PageContext;
  canonical?: string;
  /** The sentences that are quoted or embedded: the article's date is not theirs. */
  undated: string[];
  /** Of a recording: when each sentence is said, and by whom. */
  places?: Place[];
}

type TooLong = { tooLong: { length: number; limit: number } };

/** What a page gives when its article is asked for. It has no sentences if there is none. */
export type ArticleReading = (PageText | TooLong) & {
  /** Set if the page has one with captions. */
  recording?: Recording;
};

interface SpeechGaps {
  /** Words with no full stop were left out. */
  runsOn: boolean;
  /** How many more recordings with captions the page has. */
  others: number;
  /** The seconds of the first and last cue, where the player may not have loaded all. */
  only?: [number, number];
}

/** `file` is the recording's own address. */
export type SpeechReading =
  | (PageText & { language?: string; file?: string; gaps: SpeechGaps })
  | TooLong
  | { unread: 'track' | 'sentences' };

export interface SpeechState {
  /** One for each quote. */
  places: Place[];
  gaps?: SpeechGaps;
  unread?: 'track' | 'sentences';
}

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
  /** Set if the claims are what is said in a recording. */
  speech?: SpeechState;
  /** What else the page has to check. */
  other?: 'article' | Recording;
}
