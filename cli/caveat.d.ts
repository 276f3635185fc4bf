// The package's types. They ship as they stand, and the type checker holds the code to them.

export interface CheckerOptions {
  /** A preset's id, such as `openai` or `ollama`. `on-device` agrees to the download of its model. */
  provider?: string;
  /** Any OpenAI-compatible server. */
  baseUrl?: string;
  model?: string;
  /** Read from the provider's environment variable unless given. */
  apiKey?: string;
  /** Where to search, such as `wikipedia`. Nothing is searched for without it. */
  evidence?: string | string[];
  /** The address of SearXNG, or another address for the one source named. */
  evidenceUrl?: string;
  /** An email or web address at which Wikipedia can reach you. It then allows 200 requests a minute, and not 10. Crossref is given an email address too. */
  contact?: string;
  /** Another address for Crossref, which a review asks about each DOI that the draft cites. */
  crossrefUrl?: string;
  /** Search always, which is the default, or only after an abstention. */
  search?: 'always' | 'abstain';
  /** Sites that rank ahead of equally relevant ones. A site covers its subdomains. */
  prefer?: string | string[];
  /** Sites that never reach the model. */
  block?: string | string[];
  /** Search only the preferred sites. */
  onlyPreferred?: boolean;
  /** The path of the extension's exported settings, whose site lists count beside these. */
  siteLists?: string;
  withoutFactCheckers?: boolean;
  /** Rank passages with a cross-encoder, which agrees to its download. `on-device` does so unless its checker was downloaded without it. */
  rerank?: boolean;
  /** Have the entailment model check a language model's citations, which agrees to its download. */
  checkCitations?: boolean;
  /** False keeps a language model from writing queries for the first search. */
  modelQueries?: boolean;
  /** The path of a file from `caveat calibrate`. */
  calibration?: string;
  /** For `on-device` or `checkCitations`: read claims that are not in English, which agrees to a second download. */
  multilingual?: boolean;
  /** Templates with a `{statement}` placeholder. */
  prompts?: { gate?: string; explain?: string };
  maxTokens?: number;
  /** How many tokens the model reads at once, which sets how much evidence it gets. */
  contextWindow?: number;
  /** The language of the explanation. */
  language?: string;
  /** The country to assume when a claim names none. */
  region?: string;
}

export interface CheckOptions {
  /** What the claim refers to: speaker, place, date. */
  context?: string | null;
  /** Text to judge the claim by. */
  evidence?: string | (string | { text: string; title?: string; url?: string })[] | null;
  /** Aborting it resolves the check with an error of the kind `cancelled`. */
  signal?: AbortSignal;
}

export interface Source {
  number: number;
  url: string | null;
  /** `url`, made to land on the quote. */
  link: string | null;
  title: string | null;
  publisher: string | null;
  date: string | null;
  quote: string | null;
  /** `related` was cited, and failed its check for the `reason` given. With no `reason`, an abstention says to read it. */
  stance: 'supports' | 'contradicts' | 'related' | null;
  reason: string | null;
  /** A fact-checker's own rating. */
  rating: string | null;
  sameClaim: boolean;
  sameSite: boolean;
  unverified: boolean;
  /** Only the search's snippet was read, not the page. `pages` gives the cause. */
  snippet: boolean;
  /** The sources that the quote itself cites. */
  references: { url: string; title: string }[];
}

/** A line of `caveat check --json`. */
export interface CheckResult {
  claim: string;
  outcome: 'true' | 'false' | 'abstain' | 'error';
  abstainReason: 'no-claim' | 'needs-context' | 'uncertain' | 'mixed' | 'conflict' | 'no-answer' | null;
  /** The model's rating from 0 to 100, given even on an abstention. */
  score: number | null;
  explanation: string | null;
  media: ('image' | 'video' | 'audio')[];
  sources: Source[];
  error: { kind: string; message: string } | null;
  basis:
    | 'sources'
    | 'sources-disagree'
    | 'uncited'
    | 'nothing-found'
    | 'search-failed'
    | 'memory'
    | 'no-evidence';
  /** What the card shows beside the verdict. */
  warnings: { code: string; message: string }[];
  searches: { source: string; queries: string[]; found: number; failure: string | null }[];
  /** The results' pages that were tried. */
  pages: { url: string; failure: string | null }[];
  gate: 0 | 0.5 | 1 | null;
  /** The gate's chance of true, where the provider gives token probabilities. */
  gateProbability: number | null;
  /** A suggestion: the claim with the smallest change that its quote bears out. */
  correction: string | null;
  /** Under a calibration, such verdicts are wrong at most one time in this many. */
  wrongAtMostOneIn: number | null;
  missing: ('claim' | 'speaker' | 'subject' | 'place' | 'date' | 'media')[];
  possibility: 'possible' | 'hard' | 'impossible' | null;
  question: string | null;
  opinion: boolean;
  checkedAs: string | null;
  imageSeen: boolean;
  model: string;
  /** Null also for a claim that repeats an earlier one of its batch, and was not asked again. */
  usage: { input: number; output: number } | null;
}

export interface ReviewOptions {
  /** Your own files: PDF, DOCX, HTML, Markdown, text, CSV, WebVTT or SRT. A name's ending tells the kinds of text apart. */
  sources?: ({ name: string; bytes: Uint8Array } | { name: string; text: string })[];
  /** Leave out the sentences that cite no link. */
  linksOnly?: boolean;
  /** Follow links to this computer. Leave it off for text that others wrote. */
  allowLoopback?: boolean;
  /** How many sentences are checked at once: 4 by default, and 1 with a local model. */
  concurrency?: number;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

export interface LinkResult {
  /** As the draft gives it, or the name of one of your own files. */
  url: string;
  /** Opens the passage. */
  link: string | null;
  support: 'backed' | 'partly' | 'contradicted' | 'not-found' | 'unreadable' | 'not-checked';
  /** The most telling of `quotes`; for `not-found`, the nearest passage. */
  quote: string | null;
  /** Where `quote` stands in one of your own files, as in `page 3` or `00:12:05`, and who says it. */
  place: string | null;
  speaker: string | null;
  quotes: { text: string; link: string }[];
  /** The words of the sentence that are not borne out. */
  part: string | null;
  /** The word, such as "allegedly", with which the page says it. */
  hedge: string | null;
  /** Quotations that the page does not have, each with what it has in their place. */
  misquotes: { quotation: string; source: string | null }[];
  /** Names that the page spells otherwise, or that are not surely a quotation's speaker. */
  names: { kind: 'misspelt' | 'misattributed' | 'speaker-unsure'; name: string; source: string | null }[];
  /** What Crossref says, where the link has a DOI. */
  paper: {
    doi: string;
    /** A `missing` DOI is in no registry. An `unlisted` one may exist, though Crossref gives no record of it. */
    status: 'registered' | 'retracted' | 'missing' | 'other-registry' | 'unlisted' | 'not-checked';
    title: string | null;
    /** The title that the draft gives, where that is another work's. */
    citedAs: string | null;
    registry: string | null;
    notices: {
      kind: 'retraction' | 'partial-retraction' | 'concern' | 'correction';
      doi: string | null;
      date: string | null;
    }[];
    /** All this in words, or null if there is nothing to say. */
    note: string | null;
  } | null;
  /** Why it is unreadable, and where a copy may be. */
  cause: string | null;
  archive: string | null;
}

/** A person or body in one sentence. */
export interface NameResult {
  /** In full and spelt rightly. Group by it for the draft's list of names. */
  name: string;
  /** As the sentence has it. Null where it only says "she". */
  written: string | null;
  misspelt: boolean;
  /** The linked pages and your own files that have it. */
  sources: { url: string; spelling: string }[];
  /** Those that start in this sentence, and that the draft gives to it. */
  quotations: string[];
}

/** A line of `caveat review --json`. */
export interface ReviewResult extends CheckResult {
  /** The gravest thing that holds of the sentence. */
  finding:
    | LinkResult['support']
    | 'retracted'
    | 'misattributed'
    | 'misspelt'
    | 'misquoted'
    | 'arithmetic'
    | 'hedged'
    | 'unsourced';
  /** In a draft of captions: when it is said, as in `00:12:05`, and by whom. */
  place: string | null;
  speaker: string | null;
  /** The sum that does not come out. */
  arithmetic: string | null;
  /** Its own, or for a sentence with none, your files that speak of it, or the links of its paragraph that settle it. */
  links: LinkResult[];
  names: NameResult[];
  /** Parts of the draft after this claim that were not read. The first claim also has those before it. */
  leftOut: { kind: 'picture' | 'object' | 'scan' | 'aside'; text: string }[];
}

export interface Checker {
  /** A check that fails resolves with the outcome `error`. It rejects only on arguments of the wrong type. */
  check(claim: string, options?: CheckOptions): Promise<CheckResult>;
  /**
   * Takes a draft as Markdown, HTML or plain text. If the model fails midway, the remaining sentences are `not-checked`.
   * Rejects if the draft is unreadable, the review is aborted, or a refusal or a dead server let nothing be checked.
   */
  review(text: string, options?: ReviewOptions): Promise<ReviewResult[]>;
}

/** Rejects if the options name no usable model or source. */
export function createChecker(options?: CheckerOptions): Promise<Checker>;
