import type { EntailmentModel, EvidenceTools, LanguageModel } from './interfaces';
import type { Prompts } from './prompts';
import type { Check, Rule, Step } from './schema';
import type { SiteLists } from './site-lists';
import type { Steer } from './steer';

export type SearchMode = 'off' | 'abstain' | 'always';

/** How claims are checked. `createChecker` makes this from settings or flags. */
export interface CheckOptions {
  /** Judges through the two prompts. Without one, `entailmentModel` judges by evidence alone. */
  languageModel?: LanguageModel;
  entailmentModel?: EntailmentModel;
  /** Takes its place for a claim that is not in English. */
  multilingualModel?: EntailmentModel;
  /** Called only by a check that has evidence to find or read, since that code is slow to start. */
  loadEvidenceTools(): Promise<EvidenceTools>;
  /** The language model gets no more than the small budget of evidence, whatever its window. */
  smallBudget?: boolean;
  searchMode: SearchMode;
  sites?: SiteLists;
  /** The language model writes queries for the first search too. */
  modelQueries: boolean;
  prompts: Prompts;
  rule: Rule;
  /** The explanation's language, by its English name. */
  language: string;
  /** The same as a tag, if it was given as one. */
  readerLanguage?: string;
  /** The reader's home region, assumed for a claim that names no country. */
  region: string;
}

/** What may differ from one check to the next. */
export interface CheckControl {
  /** YYYY-MM-DD; today unless given. */
  date?: string;
  pageUrl?: string;
  /** The tag of the language that the page declares. */
  pageLanguage?: string;
  /** Do not ask what an abstained claim lacks. That changes no outcome, so an evaluation saves the request. */
  skipDiagnosis?: boolean;
  /** Suggest no correction, for the same reason. */
  skipCorrection?: boolean;
  /** All that the reader has done to this check, in order. */
  steers?: Steer[];
  /** The steps of an ended check to go on from. Only the steers that they lack are then carried out. */
  earlier?: Step[];
  /** For a sentence of a draft: the quotations that it holds or is a part of. */
  quotations?: string[];
  maxLength?: number;
  signal?: AbortSignal;
  onProgress?: (check: Check) => void;
}
