import type { Chances } from './schema';

/** An entailment model, set to one claim's language. */
export interface Verifier {
  language: string;
  read(text: string, claim: string): Promise<Chances>;
}
