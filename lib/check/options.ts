import type { Retriever } from './evidence/types';
import type { Model } from './model';
import type { Prompts } from './prompts';
import type { CheckResult } from './result';
import type { Band } from './verdict';

export type SearchMode = 'off' | 'abstain' | 'always';

export interface CheckOptions {
  model: Model;
  prompts?: Prompts;
  band?: Band;
  /** A band calibrated on answers from memory, and so used for those alone. */
  memoryBand?: Band;
  /** The explanation's language, by its English name. */
  language?: string;
  /** YYYY-MM-DD; today unless given. */
  date?: string;
  /** The reader's home region, assumed for a claim that names no country. */
  region?: string;
  /** Needed for any evidence, searched for or given. */
  retrieve?: Retriever;
  searchMode?: SearchMode;
  /** Ask what an abstained claim lacks. It changes no outcome, so an evaluation saves the request. */
  explainAbstention?: boolean;
  maxLength?: number;
  signal?: AbortSignal;
  onProgress?: (result: CheckResult) => void;
}
