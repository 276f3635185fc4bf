export interface Usage {
  input: number;
  output: number;
}

export interface Reply {
  /** Everything the model wrote as its answer, which may include `<think>` blocks. */
  text: string;
  /** The provider marked the reply as a refusal. */
  refused: boolean;
  usage: Usage | null;
}

export interface ModelRequest {
  prompt: string;
  /** A data URL. */
  image?: string;
  signal?: AbortSignal;
  /** Called with the whole text so far. Empty text means that the model is reasoning. */
  onText?: (text: string) => void;
}

/** The chances, from 0 to 1, that a passage bears a claim out and that it rules it out. */
export interface Entailment {
  supports: number;
  contradicts: number;
}

export interface Weigher {
  knowsLanguageOf(text: string): boolean;
  weigh(passage: string, claim: string, signal: AbortSignal): Promise<Entailment>;
}

export interface Model {
  readonly id: string;
  /** Set on a model that takes no prompts, and only compares a claim with a passage. */
  readonly weigher?: Weigher;
  /** Resolves only with a finished reply. Anything else rejects with a `CheckError`. */
  complete(request: ModelRequest): Promise<Reply>;
}

export function addUsage(a: Usage | null, b: Usage | null): Usage | null {
  return a && b ? { input: a.input + b.input, output: a.output + b.output } : (a ?? b);
}
