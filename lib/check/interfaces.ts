import type { Block } from '@/lib/documents/block';
import type { Chances, Document, Passage } from '@/lib/support/schema';
import type { SiteFilter, Usage } from './schema';

// All that the method needs from outside. lib/models, lib/on-device and lib/evidence supply it.

export interface JsonForm {
  prompt: string;
  schema: object;
}

export interface ModelRequest {
  prompt: string;
  /** A data URL. */
  image?: string;
  signal?: AbortSignal;
  /** Asks for `tokens` in the reply, where the provider has them. */
  withTokens?: boolean;
  /** The same request for a reply in JSON, which is sent where the provider takes a schema. */
  json?: JsonForm;
  /** Called with each prompt as it leaves. */
  onSent?: (prompt: string) => void;
  /** The caller can send less if the prompt is too long, so the reply keeps its room. */
  canShorten?: boolean;
  /** Called with the whole text so far. Empty text means that the model is reasoning. */
  onText?: (text: string) => void;
}

export interface Token {
  text: string;
  /** The likeliest tokens in its place, itself included, each with its chance. */
  choices: [text: string, chance: number][];
}

export interface Reply {
  /** Everything the model wrote as its answer, which may include `<think>` blocks. */
  text: string;
  /** The provider marked the reply as a refusal. */
  refused: boolean;
  usage: Usage | null;
  /** Those of any reasoning may come first. */
  tokens?: Token[];
}

export interface LanguageModel {
  readonly id: string;
  /** Resolves only with a finished reply. Anything else rejects with a `CheckError`. */
  complete(request: ModelRequest): Promise<Reply>;
  /** How many bytes of evidence it takes. Without this, it gets the small budget. */
  evidenceBudget?(): Promise<number>;
  /** From now on it takes no more than this. */
  limitEvidence?(bytes: number): Promise<void>;
}

export interface EntailmentModel {
  readonly id: string;
  read(passage: string, claim: string, signal: AbortSignal): Promise<Chances>;
}

/** Each text's relevance to the query, as a logit. */
export type CrossEncoder = (query: string, texts: string[], signal: AbortSignal) => Promise<number[]>;

export interface Reranker {
  /** The most relevant first. Those that have nothing to do with the query may be left out. */
  rank<Item extends Document>(query: string, items: Item[], signal: AbortSignal): Promise<Item[]>;
}

export interface SearchQuery {
  text: string;
  /** What the reader or the page gave as the claim's context. Only names from it may be sent. */
  context?: string;
  /** The ISO 639-1 code of the claim's language. */
  language: string;
  /** `text` is a query that a model or the reader wrote, and not the claim. */
  isQuery?: boolean;
  signal: AbortSignal;
  /** Called with each query as it leaves, so that the check can show what it sent. */
  onSent(query: string): void;
  /** Stops the deadline's clock while a request waits for the service's rate limit. */
  offClock(waiting: Promise<void>): Promise<void>;
  /** Called by a source that is billed in tokens. */
  onBilled(usage: Usage): void;
}

export interface EvidenceSource {
  readonly id: string;
  readonly deadlineMs?: number;
  /** It is itself a model that writes queries, and is billed for each call. */
  readonly writesQueries?: boolean;
  /** The user runs it on this computer, so its results may be pages there too. */
  readonly onLoopback?: boolean;
  /** Its terms forbid storing its results. They only lead to pages, and a check keeps what it read there. */
  readonly leadsOnly?: boolean;
  /** What it tells its service of the reader's site lists. */
  readonly sites?: SiteFilter;
  /** For a service that limits concurrency. The deadline starts when the turn comes. */
  inTurn?<T>(work: () => Promise<T>): Promise<T>;
  search(query: SearchQuery): Promise<Document[]>;
}

export interface CitedPage extends Document {
  /** The same text, with its headings, rows and references. */
  blocks?: Block[];
  /** For a review: why this may not be all that the page says. */
  lacks?: 'page-restricted' | 'page-part-scan';
}

export interface FileReader {
  /** Null for a file that is neither PDF nor DOCX. */
  blocksOfFile(bytes: Uint8Array, mostCharacters: number): Promise<Block[] | null>;
  blocksOfCsv(text: string): Block[];
}

export interface PageReader {
  /** False for the claim's own page, and for a fact-checker's where those are left out. */
  mayRead(url: string, pageUrl?: string): boolean;
  /** The page's main text. Rejects with a `CheckError` if it cannot be read. */
  read(
    url: string,
    signal: AbortSignal,
    how?: {
      pageUrl?: string;
      fromLoopback?: boolean;
      /** It is large, so only a review brings one. Only then is it noted what a page `lacks`. */
      files?: FileReader;
    },
  ): Promise<CitedPage>;
}

export interface PassageRequest {
  claim: string;
  /** How many bytes of evidence the language model takes. Null where the verifier will read them. */
  budget: number | null;
  given: Document[];
  found: Document[];
  /** The language model's queries, whose words count in the ranking. */
  queries?: string[];
  /** What the round before chose, the most telling first. */
  earlier?: Passage[];
  /** The texts of passages that the reader found not relevant. */
  setAside?: string[];
  /** The page that the claim came from. It is no evidence for itself. */
  pageUrl?: string;
  signal: AbortSignal;
}

export interface EvidenceTools {
  sources: EvidenceSource[];
  /** Without one, snippets stay as they are. */
  pageReader?: PageReader;
  /** The model that checks a language model's citations in this language, if the user has one. */
  citationModel(language: string): Promise<EntailmentModel | undefined>;
  /** Splits and ranks documents, and gives the passages that fit a model's context. */
  choosePassages(request: PassageRequest): Promise<Passage[]>;
}
