/** Text that may bear on a claim, from a search or from the user. */
export interface Document {
  text: string;
  title?: string;
  url?: string;
  publisher?: string;
  date?: string;
  /** For a published fact-check, whose `text` is the claim that it reviewed: the publisher's own rating. */
  rating?: string;
  /** `text` is a provider's account of a page that we have not seen, so it is never quoted. */
  unverified?: boolean;
}

/** A piece of a document, chosen for one claim. */
export interface Passage extends Document {
  /** The part of `text` that bears most on the claim. */
  quote: string;
  /** From the same site as the claim. */
  sameSite?: boolean;
  /** A fact-check of this very claim. */
  sameClaim?: boolean;
}

export interface SearchQuery {
  text: string;
  /** Wikipedia's code for the claim's language. */
  language: string;
  /** Counted from 0. */
  page: number;
  signal: AbortSignal;
  /** Called with each query as it leaves, so that the check can show what it sent. */
  onSent(query: string): void;
}

export interface EvidenceSource {
  readonly name: string;
  readonly deadlineMs?: number;
  /** For a service that limits concurrency. The deadline starts when the turn comes. */
  inTurn?<T>(work: () => Promise<T>): Promise<T>;
  search(query: SearchQuery): Promise<Document[]>;
}

export interface SearchRecord {
  source: string;
  queries: string[];
  found: number;
  failure: string | null;
}

export interface Retrieval {
  passages: Passage[];
  searches: SearchRecord[];
}

export interface RetrievalRequest {
  claim: string;
  given: Document[];
  search: boolean;
  /** Set in a second round: what the first found, and a new query if the model gave one. */
  again?: { earlier: Passage[]; query: string | null };
  signal: AbortSignal;
}

/** Finds the passages for a claim. A source that fails is noted in the result, and never rejects it. */
export type Retriever = (request: RetrievalRequest) => Promise<Retrieval>;

export type Stance = 'supports' | 'contradicts';

export interface Citation {
  /** Counted from 1. */
  number: number;
  /** Null if the model did not say. */
  stance: Stance | null;
}

export interface Evidence extends Retrieval {
  citations: Citation[];
}
